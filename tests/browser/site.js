// Opens the site in Chromium, and uses it as a learner would.

import assert from "node:assert/strict";

import { serve } from "./server.js";
import { browser, watch } from "./support.js";

export const CODE = ".work > .desk";
export const INPUT = ".input-desk";

export async function visit(hash = "", { elsewhere, before, ...options } = {}) {
  const server = await serve(elsewhere);
  const page = await (await browser.newContext({ locale: "en", ...options })).newPage();
  page.setDefaultTimeout(300_000);
  const problems = watch(page, (request) =>
    request
      .url()
      .replace(/^blob:/, "")
      .startsWith(new URL(server.address).origin),
  );
  await before?.(page, server);
  await page.goto(server.address + hash);
  const leave = async () => {
    await page.context().close();
    server.close();
    return problems;
  };
  return { page, server, leave };
}

/** A visit in which the page may log nothing but what `mayLog` matches. */
export async function withSite(hash, { mayLog, ...options }, drive) {
  const { page, server, leave } = await visit(hash, options);
  page.setDefaultTimeout(120_000);
  const failure = await drive(page, server).catch((error) => error);
  const problems = await leave();
  assert.ifError(failure);
  assert.deepEqual(
    problems.filter((each) => !mayLog?.test(each)),
    [],
  );
}

export const link = (puzzle, input) => `#${puzzle}/${encodeURIComponent(input)}`;
export const answer = (page) => page.textContent(".explore:not([aria-busy]) #answer:not(:empty)");
export const tab = (page, view) => page.click(`.views [value=${view}]`);
export const choose = (page, puzzle) => page.check(`input[value=${puzzle}]`);

/** Waits until the editor holds this text. It draws only a part, so the tab's draft is read. */
export async function holds(page, text, desk = CODE) {
  const subject = desk === CODE ? "code" : "input";
  await page.waitForFunction(
    ([wanted, subject, desk]) => {
      const puzzle = document.querySelector("[name=puzzle]:checked")?.value;
      const draft = JSON.parse(sessionStorage[`rotagrid-draft/${puzzle}/${subject}/`] ?? "{}");
      const lines = [...document.querySelectorAll(`${desk} .cm-line`)];
      const isShown = wanted === "" || lines.every((line) => wanted.includes(line.textContent));
      return draft.text === wanted && lines.length > 0 && isShown;
    },
    [text, subject, desk],
  );
}

export async function open(page, [name, text], buffer = Buffer.from(text)) {
  await page.setInputFiles(`${CODE} input[type=file]`, { name, mimeType: "text/plain", buffer });
  await holds(page, text);
}

/** Pastes over all that the editor holds. */
export async function paste(page, text, desk = CODE) {
  await page.locator(`${desk} .cm-content`).press("ControlOrMeta+a");
  await page.$eval(
    `${desk} .cm-content`,
    (editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    text,
  );
}

/** Checks or runs what is in the editor, and reads the report. */
export async function press(page, button = ".primary") {
  const pane = button === ".primary" ? ".checked" : ".ran";
  await page.click(button);
  await page.waitForSelector(`${pane} .report, .alert:not(:empty)`);
  return page.evaluate((pane) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    return {
      verdict: document.querySelector(`${pane} .result`).dataset.verdict,
      mistakes: all(`${pane} .mistake-id`).map((each) => each.textContent),
      rules: all(`${pane} .ladder li`).map((each) => each.className),
      input: all(`${pane} .input pre`)[0]?.textContent,
      output: all(`${pane} .output pre`)[0]?.textContent,
      lines: all(`${pane} .source-line b`).map((each) => Number(each.textContent)),
      marked: all(".blamed").map((each) => each.textContent.trim()),
      text: all(`.alert, ${pane} .result`)
        .map((each) => each.innerText)
        .join(""),
    };
  }, pane);
}

export async function submit(page, puzzle, program) {
  await choose(page, puzzle);
  await open(page, program);
  return press(page);
}
