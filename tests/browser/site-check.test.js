// The site's checks, against the command's. All share one page, as a learner's would.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { CODE, holds, open, press, submit, visit } from "./site.js";
import { check, cleanUp, example, variant } from "./support.js";

after(cleanUp);

const { page, server, leave } = await visit();
after(server.close);

const python = (...edits) => ["main.py", example("ruins/main.py", ...edits)];
const cpp = (...edits) => ["main.cpp", example("ruins/main.cpp", ...edits)];
const SLIP = [">= 3:", ">= 4:"];
const before = (code) =>
  python(SLIP, ["def main() -> None:\n", `def main() -> None:\n    ${code}\n`]);
const inMain = (code) => cpp(["int main() {", `#include <bits/stdc++.h>\nint main() {\n${code}`]);
const ofCorpus = (puzzle, ...names) => names.map((name) => [puzzle, name, variant(puzzle, name)]);

const ALIKE = [
  ["ruins", "a right program", python()],
  ...ofCorpus(
    "ruins",
    "tie-row-before-column-py",
    "shallow-copy-py",
    "three-and-a-wrong-format-py",
    "tie-falls-to-board-py",
    "debug-prints-py",
  ),
  ...ofCorpus("atelier", "white-scores-py", "fixed-order-and-count-cells-py"),
  ["ruins", "a local file", before("import sys; sys.stdin = open('C:/문제/input.txt')")],
  [
    "ruins",
    "a case count",
    python(SLIP, [
      "\nmain()",
      "\nfor case in range(int(input())):\n    print(f'#{case + 1}', end=' ')\n    main()",
    ]),
  ],
  [
    "ruins",
    "an exit that skips the flush",
    ["main.py", "import os\nprint(input())\nos._exit(0)\n"],
  ],
  ["ruins", "a crash", python(["0 <= ny < 5", "0 <= ny <= 5"])],
  ["ruins", "a syntax error", python(["def main() -> None:", "def main()"])],
  [
    "ruins",
    "a thread, and a changed module",
    python(SLIP, [
      "\nmain()",
      "\nimport sys, threading\nassert not hasattr(sys, 'seen')\nsys.seen = threading.stack_size(1 << 26)\nthreading.Thread(target=main).start()",
    ]),
  ],
  [
    "ruins",
    "an endless loop on some inputs",
    python(["    answer = []", "    while k == 3: pass\n    answer = []"]),
  ],
  ["ruins", "a flood", before("while True: print('x' * 99)")],
  ...ofCorpus("ruins", "tie-row-before-column-and-no-stop-cpp", "out-of-bounds-without-relic-cpp"),
  // Its wrong kiln comes early. Whether a trace gets as far as the last kiln depends on the clock.
  [
    "atelier",
    "a mirror image",
    ["main.cpp", example("atelier/main.cpp", ["[j][3 - i] =", "[j][i] ="])],
  ],
  [
    "ruins",
    "Visual Studio's dialect and a local file",
    inMain('FILE *in; freopen_s(&in, "input.txt", "r", stdin); system("pause");'),
  ],
  ["ruins", "an index past a vector's end", inMain("vector<int> v(3); v.reserve(9); v[5] = 1;")],
  ["ruins", "a misspelt module", before("import colections")],
  [
    "ruins",
    "a name that only Clang's headers bring in",
    cpp(
      ["int main() {", "int visit;\nint main() { visit = 1;"],
      ["for (int y = 4; y >= 0; y--)", "for (int y = 0; y < 5; y++)"],
    ),
  ],
  ["ruins", "C", ["main.c", example("ruins/main.c")]],
];

/** Slow, and of a kind that another test covers. A sample leaves them out. */
const SPARE = [
  "shallow-copy-py",
  "three-and-a-wrong-format-py",
  "tie-falls-to-board-py",
  "debug-prints-py",
  "white-scores-py",
  "fixed-order-and-count-cells-py",
  "an endless loop on some inputs",
  "a flood",
  "tie-row-before-column-and-no-stop-cpp",
  "out-of-bounds-without-relic-cpp",
  "Visual Studio's dialect and a local file",
  "an index past a vector's end",
  "a misspelt module",
  "a case count",
  "a name that only Clang's headers bring in",
  "a mix of cin and scanf that only GCC gets wrong",
  "deep recursion through a cache",
];
const isSpared = (name) => "ROTAGRID_VARIANT_EVERY" in process.env && SPARE.includes(name);

for (const [puzzle, name, program] of ALIKE) {
  const skip = isSpared(name);
  test(`${puzzle}, ${name}: the page says what the command says`, { skip }, async () => {
    const [ours, command] = [await submit(page, puzzle, program), check(puzzle, program)];
    assert.deepEqual([ours.verdict, ours.mistakes], [command.verdict, command.mistakes], ours.text);
    assert.deepEqual(ours.rules, command.runs > 0 ? command.rules.map((rule) => rule.status) : []);
    if (ours.mistakes.length > 0) assert.equal(ours.input, command.counterexample.input);
    const places = command.verdict === "compile-error" ? [] : command.locations;
    const ends = places.flatMap((place) => [place.first_line, place.last_line]);
    for (const line of [...command.lines_to_change, ...ends]) {
      assert.ok(ours.lines.includes(line), `line ${line} in ${ours.text}`);
    }
    assert.doesNotMatch(ours.text, /scratch|rotagrid_|solution\./);
  });
}

const HINDERED = [
  ["an endless loop", before("while True: pass"), /never ends/],
  [
    "deep recursion through a cache",
    before(
      "import sys, functools; sys.setrecursionlimit(10 ** 6); f = functools.cache(lambda n: n and f(n - 1)); f(50000)",
    ),
    /deeper than this browser/,
  ],
  [
    "a huge list",
    before("rows = [bytearray(1 << 28) for _ in range(8)]"),
    /memory that this page gives/,
  ],
  ["a missing module", before("import numpy"), /Python lacks/],
  [
    "exceptions in C++",
    ["main.cpp", "int main() { try { throw 1; } catch (int) {} }"],
    /no fault of the program/,
  ],
  [
    "C++ that GCC takes and Clang refuses",
    ["main.cpp", "int main(int n, char **) {\n  int cells[n] = {0};\n}"],
    /GCC often takes such code/,
  ],
  [
    "a mix of cin and scanf that only GCC gets wrong",
    inMain("ios::sync_with_stdio(false); if (K) cin >> K;"),
    /both .?cin.? and .?scanf/,
  ],
  [
    "deep recursion in C",
    [
      "main.c",
      "volatile int x; void f(int n) { if (n) f(n - 1); x++; } int main() { f(1000000); }",
    ],
    /deeper than this browser/,
  ],
];

for (const [name, program, sentence] of HINDERED) {
  test(`${name} gets no verdict, and fails no rule`, { skip: isSpared(name) }, async () => {
    const { verdict, rules, text } = await submit(page, "ruins", program);
    assert.deepEqual([verdict, rules.includes("fail")], ["undecided", false], text);
    assert.match(text, sentence);
  });
}

test("the blamed line is marked in the editor, and markup stays text", async () => {
  const line = 'raise Exception("<img src=x onerror=console.log(1)>")';
  const { marked, text } = await submit(page, "ruins", ["main.py", `import sys\n${line}\n`]);
  assert.deepEqual(marked, [line]);
  assert.ok(text.includes(line));
  assert.deepEqual((await submit(page, "ruins", ["main.c", "int main() {\n  oops;\n}"])).marked, [
    "oops;",
  ]);
});

test("an error inside a template shows and marks the learner's line", async () => {
  const call = "std::sort(cells, cells + 3);";
  const text = `#include <algorithm>\nstruct Cell {} cells[3];\nint main() {\n  ${call}\n}`;
  const report = await submit(page, "ruins", ["main.cpp", text]);
  assert.deepEqual(report.marked, [call]);
  assert.match(report.text, /main\.cpp:4/);
});

test("a fault that only the sanitizers see has its line, and leaves no tick without grounds", async () => {
  const line = "vector<int> v; v.reserve(9); v[0] = 1;";
  const program = inMain(line);
  const { rules, lines } = await submit(page, "ruins", program);
  assert.equal(lines[0], program[1].split("\n").indexOf(line) + 1);
  assert.deepEqual([rules.includes("fail"), rules.includes("pass")], [true, false]);
});

test("the lines to look at are marked in the editor, and a click goes to them", async () => {
  const header = "for (int y : {4, 3, 1, 0, 2})";
  const program = cpp(["for (int y = 4; y >= 0; y--)", header]);
  assert.match((await submit(page, "ruins", program)).text, /in another order/);
  await page.locator(".leads .source-line").first().click();
  assert.equal(
    await page.locator(".cm-focused .cm-activeLine").textContent(),
    "void fillHoles() {",
  );
  // The editor draws only the lines that are in view.
  await page.locator(".blamed", { hasText: header }).waitFor();
});

for (const [puzzle, language, mistake] of [
  ["atelier", "cpp", "wrong-upper-clamp"],
  ["ruins", "cpp", "refill-from-top"],
  ["atelier", "python", "symmetry-used-twice"],
]) {
  test(`the wrong example for ${puzzle} in ${language} has its mistake`, async () => {
    await page.check(`input[value=${puzzle}]`);
    await page.selectOption(`${CODE} select`, language);
    await page.click(".example");
    assert.deepEqual((await press(page)).mistakes, [mistake]);
  });
}

for (const [language, program, slip] of [
  ["Python", python, ["times, c, r)", "times, r, c)"]],
  ["C++", cpp, ["value > best", "value >= best"]],
]) {
  const skip = "ROTAGRID_VARIANT_EVERY" in process.env && language === "C++";
  test(`a fix in ${language} is found, applied and undone`, { skip }, async () => {
    await submit(page, "ruins", program(slip));
    await page.getByRole("button", { name: "Find a fix" }).click();
    await page.locator(".found h3").waitFor();
    assert.ok((await page.textContent(".diff del")).includes(slip[1]));
    assert.ok((await page.textContent(".diff ins")).includes(slip[0]));
    await page.click(".apply");
    await holds(page, program()[1]);
    await page.getByRole("button", { name: "Undo" }).click();
    await holds(page, program(slip)[1]);
  });
}

test("Stop ends a check, and the next one works", async () => {
  await page.check("input[value=ruins]");
  await open(page, before("while True: pass"));
  await page.click(".primary");
  await page.getByText("run 1").waitFor();
  await page.click(".stop");
  await page.getByText("Stopped.", { exact: true }).waitFor();
  await page.click(".example");
  assert.deepEqual((await press(page)).mistakes, ["tie-row-before-column"]);
});

test("with the server gone, a reload keeps the source and checks it", async () => {
  await page.evaluate(() => navigator.serviceWorker.ready);
  server.close();
  await page.reload();
  assert.deepEqual((await press(page)).mistakes, ["tie-row-before-column"]);
});

test("nothing was logged, and no request left the origin", async () =>
  assert.deepEqual(await leave(), []));
