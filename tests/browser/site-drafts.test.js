// Nothing that a learner has typed is lost.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { answer, choose, CODE, holds, INPUT, link, open, paste, tab, withSite } from "./site.js";
import { cleanUp, example } from "./support.js";

after(cleanUp);

const MINE = "print('my own work')";
const OTHER = "print('other work')";
const GAME = example("ruins.in", ["3 30", "2 30"]);

test("examples and files do not cost the learner their code, even after a reload", () =>
  withSite("#ruins", {}, async (page) => {
    await paste(page, MINE);
    await page.click(".example");
    await page.locator(`${CODE} .cm-content`).press("x");
    await page.click(".example");
    await page.reload();
    await page.click(`${CODE} .restore`);
    await holds(page, MINE);

    await open(page, ["풀이.py", "# 가"], Buffer.from([0x23, 0x20, 0xb0, 0xa1]));
    await open(page, ["b.py", "# b"]);
    await page.click(`${CODE} .restore`);
    await holds(page, MINE);
    await page.click(`${CODE} .history summary`);
    await page.getByRole("button", { name: "풀이.py" }).click();
    await holds(page, "# 가");
    assert.equal(await page.textContent(".file-name"), "풀이.py");
  }));

test("what a paste or a deletion replaced stays in the history, whatever is loaded later", () =>
  withSite("#ruins", {}, async (page) => {
    await paste(page, MINE);
    await paste(page, OTHER);
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press("Delete");
    for (let count = 0; count < 25; count++) await open(page, ["a.py", `# ${count}`]);
    await page.reload();
    await page.click(`${CODE} .history summary`);
    await page.getByRole("button", { name: OTHER }).waitFor();
    assert.ok((await page.locator(`${CODE} .versions button`).count()) < 15);
    await page.getByRole("button", { name: MINE }).click();
    await holds(page, MINE);
  }));

test("each puzzle and each tab has a draft that no other destroys", () =>
  withSite("#ruins", {}, async (page, { address }) => {
    await paste(page, MINE);
    const second = await page.context().newPage();
    await second.goto(`${address}#atelier`);
    await holds(second, "");
    await paste(second, "print('atelier')");
    await choose(second, "ruins");
    await holds(second, MINE);
    await paste(second, OTHER);
    await page.reload();
    await holds(page, MINE);
    await second.close();
    await choose(page, "atelier");
    await holds(page, "print('atelier')");
  }));

test("code comes back in its own language after another's starter code", () =>
  withSite("#ruins", {}, async (page) => {
    await paste(page, "#include <iostream>");
    await page.selectOption(`${CODE} select`, "java");
    await page.click(".starter");
    await page.click(`${CODE} .restore`);
    assert.equal(await page.inputValue(`${CODE} select`), "cpp");
  }));

test("undo stays within a puzzle", () =>
  withSite("#ruins", {}, async (page) => {
    await paste(page, MINE);
    await choose(page, "atelier");
    await page.locator(`${CODE} .cm-content`).press("ControlOrMeta+z");
    await page.keyboard.type("x");
    await holds(page, "x");
  }));

test("an input survives a switch and a reload, even one too long for a link", () =>
  withSite("#ruins/", {}, async (page) => {
    await paste(page, GAME, INPUT);
    await tab(page, "check");
    await choose(page, "atelier");
    await page.reload();
    await choose(page, "ruins");
    await tab(page, "explore");
    assert.equal(await answer(page), "11 3");

    const long = GAME + "# a note\n".repeat(12_000);
    await paste(page, long, INPUT);
    await page.getByText("Too long for a link").waitFor();
    await page.reload();
    await holds(page, long, INPUT);
  }));

test("a sample, a generated input, Clear and a link each leave a way back", () =>
  withSite("#ruins/", {}, async (page, { address }) => {
    await holds(page, "", INPUT);
    await paste(page, GAME, INPUT);
    for (const button of [".sample", ".generate", ".clear", null]) {
      if (button) await page.locator(button).first().click();
      else await page.goto(address + link("ruins", example("ruins.in")));
      await page.getByRole("button", { name: "Bring back my earlier input" }).click();
      await holds(page, GAME, INPUT);
    }
  }));

test("Back and Forward undo and redo a switch", () =>
  withSite(link("ruins", GAME), {}, async (page) => {
    await answer(page);
    await tab(page, "problem");
    await choose(page, "atelier");
    await page.goBack();
    await page.getByRole("heading", { name: "Ancient Ruin Exploration" }).waitFor();
    await page.goBack();
    assert.equal(await answer(page), "11 3");
    await page.goForward();
    await page.goForward();
    await page.getByRole("heading", { name: "Pia's Atelier" }).waitFor();
  }));

test("an input of the other puzzle comes along", () =>
  withSite("#ruins/", {}, async (page) => {
    await paste(page, example("atelier.in"), INPUT);
    await page.getByRole("button", { name: "Open it as atelier" }).waitFor();
    await choose(page, "atelier");
    assert.equal(await answer(page), "507");
  }));

test("the drafts of storage version 1 open whole, under either puzzle", () => {
  const before = (page) =>
    page.addInitScript(() => {
      localStorage["rotagrid-source"] = '{"text":"int 가;","kind":"cpp","name":"풀이.cpp"}';
      localStorage["rotagrid-set-aside"] = '{"text":"# set aside","kind":"python","name":null}';
      localStorage["rotagrid-puzzle"] = "atelier";
      localStorage["rotagrid-language"] = "ko";
    });
  return withSite("", { before }, async (page) => {
    await page.waitForSelector("html[lang=ko] [value=atelier]:checked");
    for (const puzzle of ["atelier", "ruins"]) {
      await choose(page, puzzle);
      await holds(page, "int 가;");
      assert.equal(await page.inputValue(`${CODE} select`), "cpp");
      assert.equal(await page.textContent(".file-name"), "풀이.cpp");
      await page.getByRole("button", { name: "이전 코드 되돌리기" }).click();
      await holds(page, "# set aside");
    }
  });
});

test("a browser that refuses storage is told of, and the way back still works", () => {
  const before = (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
  return withSite("#ruins", { before }, async (page) => {
    await paste(page, MINE);
    await page.locator(`${CODE} .warning`).waitFor();
    await page.click(".example");
    await page.click(`${CODE} .restore`);
    assert.equal(await page.textContent(`${CODE} .cm-content`), MINE);
  });
});
