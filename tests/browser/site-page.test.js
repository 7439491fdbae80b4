// The site around a check: exploring, links, files, phones and a bad connection.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { answer, CODE, holds, INPUT, link, open, paste, tab, withSite } from "./site.js";
import { binary, cleanUp, example, isInView, PHONE } from "./support.js";

after(cleanUp);

for (const puzzle of ["ruins", "atelier"]) {
  test(`${puzzle}: a link opens its input, from a first load of under 1 MB`, (context) =>
    withSite(link(puzzle, example(`${puzzle}.in`)), {}, async (page, { served }) => {
      assert.equal(await answer(page), example(`${puzzle}.out`).trim());
      await page.click(".next");
      assert.equal(await page.inputValue(".slider"), "2");
      await page.evaluate(() => navigator.serviceWorker.ready);
      const bytes = [...new Set(served)].reduce(
        (sum, file) => sum + gzipSync(readFileSync(file)).length,
        0,
      );
      context.diagnostic(`${bytes} bytes, gzipped`);
      assert.ok(bytes < 1e6);
    }));

  test(`${puzzle}: a generated input goes into the address, with the command's answer`, () =>
    withSite(`#${puzzle}/`, {}, async (page) => {
      await page.click(".generate");
      await answer(page);
      const input = decodeURIComponent(new URL(page.url()).hash.split("/")[1]);
      assert.equal(
        await answer(page),
        execFileSync(binary, ["solve", puzzle, "-"], { input }).toString().trim(),
      );
    }));
}

test("an error is marked at its place, in either language", () =>
  withSite(link("ruins", "3 10\n1 2 3 4 5\n1 2 9 4 5"), {}, async (page) => {
    assert.equal(await page.textContent(".culprit"), "9");
    assert.equal(await page.textContent(".place"), "Line 3, column 5");
    await page.click("#language");
    await page.getByText("3번째 줄 5번째 글자").waitFor();
    await page.reload();
    await page.waitForSelector("html[lang=ko] .culprit");
  }));

test("an address carries no code", () =>
  withSite(
    `${link("ruins", "<img src=x onerror=console.log(1)>\nprint(1)")}%E0%A4%`,
    {},
    async (page) => {
      await page.waitForSelector(".problem");
      await page.getByText("Check a solution").click();
      await page.waitForSelector(`${CODE} .cm-placeholder`);
    },
  ));

test("the policy refuses any other origin", () =>
  withSite("", {}, async (page) => {
    const policy = await page.getAttribute("meta[http-equiv]", "content");
    assert.match(policy, /^default-src 'none';.* connect-src 'self';/);
    assert.doesNotMatch(policy, /https?:|\*/);
  }));

test("a file is opened wherever it is dropped, and a notebook as its code", () =>
  withSite("#ruins", {}, async (page) => {
    const notebook = JSON.stringify({
      cells: [{ cell_type: "code", source: ["a = 1\n", "b = 2"] }],
    });
    for (const [target, name, file, text] of [
      [`${CODE} .cm-content`, "a.py", "pass", "pass"],
      [".introduction", "b.ipynb", notebook, "a = 1\nb = 2\n"],
    ]) {
      await page.waitForSelector(CODE);
      const dataTransfer = await page.evaluateHandle(
        ([name, file]) => {
          const data = new DataTransfer();
          data.items.add(new File([file], name));
          return data;
        },
        [name, file],
      );
      await page.dispatchEvent(target, "drop", { dataTransfer });
      await holds(page, text);
      assert.equal(await page.textContent(".file-name"), name);
    }
  }));

test("a paste picks its language, and ends what was said of the text before", () =>
  withSite("#ruins", {}, async (page) => {
    await open(page, ["old.py", " "]);
    await page.click(".primary");
    await page.getByText("There is no code yet").waitFor();
    for (const [kind, text] of [
      ["python", "n = int(input())"],
      ["cpp", "#include <iostream>\nvoid input() {}\nint main() { input(); }"],
      ["java", "class Main { static void input() {}\npublic static void main(String[] a) {} }"],
      ["c", "#include <stdio.h>\nvoid input() {}\nint main() { input(); }"],
    ]) {
      await paste(page, text);
      assert.equal(await page.inputValue(`${CODE} select`), kind);
      assert.deepEqual(await page.locator(".file-name, .actions .alert").allTextContents(), [
        "",
        "",
      ]);
    }
  }));

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, locale: "ko-KR" };

/** Whether all of it is on the screen, with no text cut off. */
const isWhole = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, right, bottom } = element.getBoundingClientRect();
    const fits = element.scrollWidth <= element.clientWidth + 1;
    return fits && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
  });

test("a phone opens on the problem, and has the check button and the editor's hint in view", () =>
  withSite("", SMALL_PHONE, async (page) => {
    await page.getByRole("heading", { name: "고대 문명 유적 탐사" }).waitFor();
    for (const view of ["lesson", "explore", "problem", "check"]) {
      await tab(page, view);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), view);
    }
    assert.ok((await isInView(page, ".primary")) && (await isWhole(page, ".cm-placeholder")));
  }));

test("Java gets the command at once, and still has the starter code", () =>
  withSite("#atelier", SMALL_PHONE, async (page) => {
    await page.selectOption(`${CODE} select`, "java");
    assert.equal(await page.innerText(".java pre"), "rotagrid check atelier Main.java");
    assert.ok((await isWhole(page, ".java")) && (await isWhole(page, ".java pre")));
    assert.ok(await page.getByRole("button", { name: "검사하기" }).isDisabled());
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    await page.click(".starter");
    await page.getByText("public class Main").waitFor();
  }));

test("a link, a reload and another language keep the case and the step", () => {
  const input = `2\n${example("ruins.in", ["3 30", "1 30"])}${example("ruins.in")}`;
  return withSite(link("ruins", input), {}, async (page) => {
    await answer(page);
    await page.getByLabel("Case to replay").selectOption({ index: 1 });
    await page.waitForFunction(() => document.querySelector(".slider").max > 12);
    await page.locator(".slider").fill("12");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await page.reload();
    await page.click("#language");
    await page.getByText("재생할 케이스").waitFor();
    for (const each of [page, other]) {
      await answer(each);
      assert.deepEqual(
        [await each.inputValue(".slider"), await each.innerText(".outcome select :checked")],
        ["12", "2"],
      );
    }
  });
});

test("a case whose wall runs out leaves the others their answers and the picker", () => {
  const short = example("ruins.in", ["3 30", "3 2"]).replace(/.*\n$/, "2 2\n");
  return withSite(link("ruins", `2\n${short}${example("ruins.in")}`), {}, async (page) => {
    assert.equal(await answer(page), "–\n11 3 3");
    assert.ok(await page.getByLabel("Case to replay").isVisible());
  });
});

test("an error far down is scrolled to, and its button goes to its column", () =>
  withSite(link("ruins", `${"\n".repeat(80)}3 10\n1 2 9 4 5`), {}, async (page) => {
    await page.waitForSelector(".culprit");
    assert.ok(await isInView(page, ".culprit"));
    await page.click(".place");
    await page.keyboard.type("x");
    await page.getByText("1 2 x9 4 5").waitFor();
  }));

test("no message speaks of the command, and the kinds of input are in Korean", () =>
  withSite("#ruins/", { locale: "ko-KR" }, async (page) => {
    for (const input of ["예제 입력", example("atelier.in")]) {
      await paste(page, input, INPUT);
      await page.waitForSelector(input.length > 9 ? ".place" : ".problem");
      assert.doesNotMatch(await page.textContent(".problem"), /rotagrid|--|실행하세요/);
    }
    const kinds = await page.locator(`${INPUT} option`).allTextContents();
    assert.ok(kinds.length === 8 && kinds.every((title) => /[가-힣]/.test(title)));
  }));

test("the heading shows before any WebAssembly has come", () => {
  const before = (_, { mishap }) => (mishap.answer = (file) => file.endsWith(".wasm"));
  return withSite("", { before }, (page) =>
    page.getByRole("heading", { name: "rotagrid" }).waitFor(),
  );
});

test("the copy that was kept opens when the server fails or hangs", () =>
  withSite("#ruins", {}, async (page, { mishap }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const fail of [(_, response) => response.writeHead(503).end(), () => true]) {
      mishap.answer = fail;
      await page.reload();
      await page.waitForSelector(".article");
    }
  }));

test("a download that is cut short leaves only its error, and can be tried again", () =>
  withSite("#ruins", { mayLog: /Failed to load/ }, async (page, { mishap }) => {
    mishap.answer = (file, response, bytes) =>
      file.includes("worker.js") && response.end(bytes.subarray(0, 99));
    await page.click(".example");
    await page.click(".primary");
    await page.waitForSelector(".actions .alert:not(:empty)");
    assert.equal(await page.textContent(".progress"), "");
    mishap.answer = null;
    await page.click(".retry");
    await page.waitForSelector(".mistake-id");
  }));

// A text file cannot name an icon, so the browser asks the host for its own.
const hostsIcon = (request, response) =>
  response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();

test("the footer leads to the licences' own texts", () =>
  withSite("#ruins", { elsewhere: hostsIcon }, async (page) => {
    await page.getByRole("link", { name: "Licences" }).click();
    const text = await page.textContent("pre");
    for (const title of [
      "Mozilla Public License Version 2.0",
      "PYTHON SOFTWARE FOUNDATION LICENSE",
      "LLVM Exceptions to the Apache",
      "Rich Felker",
      "Marijn Haverbeke",
    ]) {
      assert.ok(text.includes(title), title);
    }
  }));
