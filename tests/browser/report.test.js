// Drives the pages that a failed `check` saves.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { assertAccessible, check, cleanUp, example, PHONE, variant, withFile } from "./support.js";

after(cleanUp);

const boards = (page) =>
  page.$$eval(".board", (all) =>
    all.map((board) =>
      [...board.querySelectorAll(".face")].map((face) => face.textContent).join(""),
    ),
  );

const MOVES = {
  en: ["row 4, column 2, 90°", "row 2, column 3, 90°"],
  ko: ["4행 2열 중심 90도", "2행 3열 중심 90도"],
};

for (const [language, moves] of Object.entries(MOVES)) {
  test(`ruins: the page has the whole report in ${language}, opens where the games part, and fits a phone`, () => {
    const report = check("ruins", ["main.py", example("wrong_ruins.py")], "--lang", language);
    return withFile(report.pages[0], { ...PHONE, reducedMotion: "reduce" }, async (page) => {
      assert.deepEqual(await page.locator(".mistake-id").allTextContents(), [
        "tie-row-before-column",
      ]);
      for (const [part, field] of [
        ["input", "input"],
        ["expected", "expected"],
        ["output", "actual"],
      ]) {
        assert.equal(
          (await page.textContent(`.${part} pre`)).trim(),
          report.counterexample[field].trim(),
        );
      }
      const divergence = await page.inputValue("#slider");
      assert.deepEqual(await page.locator(".caption").allTextContents(), moves);
      await page.click("#next");
      const { expected, actual } = report.first_wrong_board;
      assert.deepEqual(await boards(page), [expected.flat().join(""), actual.flat().join("")]);
      assert.equal(await page.locator("button.theirs").count(), 1);

      await page.locator("#slider").press("End");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
      await page.click(".to-divergence");
      assert.equal(await page.inputValue("#slider"), divergence);
    });
  });
}

test("atelier: a crash and a mistake each have their page, with every ingredient and both recipes", async () => {
  const [name, text] = variant("atelier", "white-scores-py");
  const report = check("atelier", [
    name,
    `import sys, io\ndata = sys.stdin.read()\nassert int(data.split()[0]) != 4\nsys.stdin = io.StringIO(data)\n${text}`,
  ]);
  const failures = [report.counterexample, ...report.other_counterexamples];
  assert.deepEqual(failures.map((each) => each.verdict).sort(), ["runtime-error", "wrong-answer"]);
  for (const [index, { verdict, input }] of failures.entries()) {
    await withFile(report.pages[index], {}, async (page) => {
      assert.equal(await page.locator(".cards figure").count(), parseInt(input));
      if (verdict === "runtime-error")
        assert.match(await page.textContent(".errors pre"), /AssertionError/);
      else assert.equal((await boards(page)).length, 2);
      await assertAccessible(page);

      await page
        .locator(".tabs .tab")
        .nth(1 - index)
        .click();
      await page.click("#first");
      await page.click("#next");
      await page.reload();
      assert.equal(await page.inputValue("#slider"), "2");
      assert.equal(await page.textContent(".input pre"), failures[1 - index].input);
    });
  }
});

test("atelier: the page opens where the program spoils the best recipe, with its kilns in line", () => {
  const program = ["main.cpp", example("atelier/main.cpp", ["if (from.color != 'W') ", ""])];
  const [file] = check("atelier", program, "--lang", "ko").pages;
  return withFile(file, { ...PHONE, viewport: { width: 360, height: 640 } }, async (page) => {
    const [best, theirs] = await boards(page);
    assert.equal(best.replace(/\D/g, ""), theirs.replace(/\D/g, ""));
    assert.ok(theirs.split("W").length > best.split("W").length);
    assert.ok((await page.locator(".theirs .differs").count()) > 0);
    assert.notEqual(await page.inputValue("#slider"), await page.getAttribute("#slider", "max"));
    await page.click("#previous");
    const rows = await page.$$eval(".board", (all) =>
      all.map((board) =>
        [...board.children].slice(0, 25).map((tile) => tile.getBoundingClientRect().y),
      ),
    );
    assert.deepEqual(rows[0], rows[1]);
    const idle = await page.locator(".addend.idle").allTextContents();
    assert.deepEqual(new Set(idle), new Set(["+0W"]));
  });
});

test("ruins: a crash's page says whose game it shows, opens at its turn, and keeps the error in view", () => {
  const crash = "print('debug\\n' * 99, file=__import__('sys').stderr); assert len(answer) < 1";
  const text = example("ruins/main.py", [
    "answer.append(gained)",
    `${crash}; answer.append(gained)`,
  ]);
  return withFile(check("ruins", ["main.py", text]).pages[0], {}, async (page) => {
    assert.match(await page.textContent(".notice"), /not those of your program/);
    assert.equal(await page.textContent(".chapter"), "Turn 2");
    const hiddenBelow = await page.$eval(
      ".errors pre",
      (box) => box.firstChild.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom,
    );
    assert.ok(hiddenBelow <= 0);

    const step = await page.inputValue("#slider");
    for (const key of ["Home", "ArrowRight", "Space"]) await page.locator(".errors pre").press(key);
    await page.locator("body").press("End");
    assert.equal(await page.inputValue("#slider"), step);
  });
});

test("a program's prints and lines stay text", () => {
  const markup = "</script><img src=x onerror=console.log(1)>";
  return withFile(
    check("ruins", ["main.py", `raise Exception("${markup}")`]).pages[0],
    {},
    async (page) => {
      for (const part of [".errors pre", ".source-line"])
        assert.ok((await page.textContent(part)).includes(markup));
    },
  );
});
