// What the browser tests share.
// ROTAGRID names the binary, and CHROMIUM the browser if it is not `chromium` on PATH.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const binary = resolve(process.env.ROTAGRID ?? "target/release/rotagrid");
export const folder = mkdtempSync(join(tmpdir(), "rotagrid-page-"));
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
export const browser = await chromium.launch({ executablePath });

export async function cleanUp() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/** Gathers what the page logs or throws, and every request that `isAllowed` refuses. */
export function watch(page, isAllowed) {
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.context().on("request", (request) => isAllowed(request) || problems.push(request.url()));
  return problems;
}

export async function withFile(file, options, drive) {
  const page = await browser.newPage(options);
  const problems = watch(page, (request) => request.isNavigationRequest());
  await page.goto(pathToFileURL(file).href);
  await drive(page);
  await page.close();
  assert.deepEqual(problems, []);
}

/** Whether the element is on the screen, with nothing over its middle. */
export function isInView(page, selector) {
  return page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    const places = grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
    assert.deepEqual(places, [], colorScheme);
  }
}

/** An example's text, or a test program's, after these `[old, new]` edits. */
export function example(path, ...edits) {
  const file = [`examples/${path}`, `tests/programs/${path}`].find(existsSync);
  return edits.reduce(
    (text, [before, after]) => {
      assert.ok(text.includes(before), before);
      return text.replace(before, () => after);
    },
    readFileSync(file, "utf8"),
  );
}

/** A wrong program of the corpus, as `[file name, text]`. */
export function variant(puzzle, name) {
  const script = "import json, sys, tomllib; json.dump(tomllib.load(sys.stdin.buffer), sys.stdout)";
  const input = readFileSync(`tests/programs/${puzzle}/variants.toml`);
  const { base, edits } = JSON.parse(
    execFileSync("python3", ["-c", script], { input }),
  ).program.find((each) => each.name === name);
  return [base, example(`${puzzle}/${base}`, ...edits)];
}

/** The command's JSON report, with the paths of the pages that it saved. */
export function check(puzzle, [name, text], ...flags) {
  const cwd = mkdtempSync(join(folder, "check-"));
  writeFileSync(join(cwd, name), text);
  const report = JSON.parse(
    spawnSync(binary, ["check", puzzle, name, "--format", "json", ...flags], { cwd }).stdout,
  );
  return {
    ...report,
    pages: report.saved.filter((path) => path.endsWith(".html")).map((path) => resolve(cwd, path)),
  };
}
