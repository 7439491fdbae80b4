// The site as a place to practise: the statement, runs and hints. All share one page.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { answer, CODE, holds, INPUT, open, paste, press, submit, tab, visit } from "./site.js";
import { assertAccessible, cleanUp, example, isInView } from "./support.js";

after(cleanUp);

const { page, server, leave } = await visit("#ruins", { viewport: { width: 1280, height: 800 } });
after(server.close);

const RIGHT = example("ruins/main.py");
const count = (selector) => page.locator(selector).count();

test("the statement stands beside the editor, and the lesson is marked as a spoiler", async () => {
  await page.waitForSelector(".beside figure");
  assert.ok((await isInView(page, ".beside h2")) && (await isInView(page, `${CODE} .cm-editor`)));
  await page.getByRole("button", { name: "See the steps" }).last().click();
  assert.equal(await answer(page), "4 3 10");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await page.inputValue(".slider"), await isInView(page, ".board")], ["2", true]);
  await page.getByRole("button", { name: "Lesson (spoiler)" }).click();
  await page.getByText("A solution in Java").waitFor();
  await tab(page, "check");
});

test("Run shows every print beside the right answer, for a sample or an input of one's own", async () => {
  await paste(page, `for line in range(900): print('debug', line)\n${RIGHT}`);
  const { verdict, output } = await press(page, ".beside .run-on-it >> nth=0");
  assert.equal(verdict, "wrong-format");
  assert.deepEqual([output.split("\n").length, output.endsWith("11 3 3")], [901, true]);

  await paste(page, RIGHT);
  await paste(page, example("ruins.in", ["3 30", "1 30"]), INPUT);
  const own = await press(page, ".run");
  assert.deepEqual([own.output, await page.textContent(".ran .expected pre")], ["11", "11\n"]);
  assert.match(own.text, /^Right on this input/);
});

test("a right answer offers no hint", async () => {
  await page.getByLabel("Hints").selectOption("verdict");
  assert.deepEqual([await count(".hint"), await count(".ran .player")], [0, 1]);
  await page.getByLabel("Hints").selectOption("all");
});

test("Run refuses an input that the judge could not give, and says why", async () => {
  await paste(page, example("ruins.in", ["3 30", "11 30"], ["7 5 5", "7 7 7"]), INPUT);
  await page.click(".run");
  await page.getByText("The input breaks the problem's rules.").waitFor();
  assert.deepEqual(
    [(await count(`${INPUT} .remarks > *`)) > 0, await count(".ran .report")],
    [true, 0],
  );
});

test("the starter code runs as it is", async () => {
  await page.click(".starter");
  assert.equal((await press(page, ".beside .run-on-it >> nth=0")).output, "(nothing)");
});

test("hints come a step at a time, and the choice is remembered", async () => {
  await page.getByLabel("Hints").selectOption("verdict");
  await page.reload();
  await page.click(".example");
  await press(page);
  const parts = [".input pre", ".mistake-id", ".player", ".leads", ".blamed", ".fix:visible"];
  const shown = async () =>
    (await Promise.all(parts.map(count))).map((it) => Number(it > 0)).join("");
  for (const expected of ["000000", "100000", "111000"]) {
    assert.equal(await shown(), expected);
    await page.click(".hint");
    assert.ok(await isInView(page, ".card:focus > :first-child"));
  }
  assert.deepEqual([await shown(), await count(".hint")], ["111111", 0]);
  await page.getByLabel("Hints").selectOption("all");
});

test("a reload or another language keeps the report and its step", async () => {
  await page.click(".checked .last");
  const step = await page.inputValue(".checked .slider");
  await page.click("#language");
  assert.equal(await page.inputValue(".checked .slider"), step);
  await page.click("#language");
  await page.reload();
  assert.equal(await page.inputValue(".checked .slider"), step);
});

test("the counterexample can be run", async () => {
  const input = await page.textContent(".checked .input pre");
  const run = await press(page, ".checked .run-on-it");
  assert.deepEqual([run.verdict, run.input], ["wrong-answer", input]);
  await holds(page, input, INPUT);
});

test("no view has a serious fault of accessibility, in either theme", async () => {
  for (const view of ["explore", "problem", "lesson", "check"]) {
    await tab(page, view);
    if (view === "explore") await answer(page);
    await assertAccessible(page);
  }
});

test("a verdict and its red lines go when the code or its language changes", async () => {
  const status = () => page.textContent("#status");
  await paste(page, "print(1 // 0)");
  assert.deepEqual([(await press(page)).marked.length, await status()], [1, "Runtime error"]);
  await page.locator(`${CODE} .cm-content`).press("x");
  assert.deepEqual([await count(".blamed"), await status()], [0, ""]);
  await press(page);
  await page.selectOption(`${CODE} select`, "cpp");
  assert.deepEqual([await status(), await count(".checked .stale:visible")], ["", 1]);
});

test("a double click does not stop the check", async () => {
  await open(page, ["main.py", example("wrong_ruins.py")]);
  await page.dblclick(".primary", { delay: 50 });
  await page.waitForSelector(".mistake-id");
});

test("a program for the other puzzle is offered that one", async () => {
  const program = ["main.py", "n = int(input())\nprint(n)\n"];
  await submit(page, "ruins", program);
  await page.getByRole("button", { name: "Check it as atelier" }).click();
  await page.getByText(/^atelier, \d+ runs$/).waitFor();
  await holds(page, program[1]);
});

const skip = "ROTAGRID_VARIANT_EVERY" in process.env;
test("a right program's speed gets no tick from a browser", { skip }, async () => {
  const { verdict, rules } = await submit(page, "atelier", [
    "main.cpp",
    example("atelier/main.cpp"),
  ]);
  assert.deepEqual([verdict, ...rules.slice(-2)], ["accepted", "pass", "untested"]);
});

test("pasted C is C, unless it builds only as C++", async () => {
  const programs = {
    c: "#include <stdlib.h>\nint main(void) { int *cells = malloc(4); return !cells; }",
    cpp: "#include <stdio.h>\nvoid input(int &n) { n = 0; }\nint main() { int n; input(n); }",
  };
  for (const [kind, text] of Object.entries(programs)) {
    await paste(page, text);
    const { verdict } = await press(page, ".run");
    assert.deepEqual([verdict, await page.inputValue(`${CODE} select`)], ["wrong-answer", kind]);
  }
});

test("nothing was logged, and no request left the origin", async () =>
  assert.deepEqual(await leave(), []));
