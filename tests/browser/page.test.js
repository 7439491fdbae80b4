// Drives both replay pages in headless Chromium.
// ROTAGRID names the binary, and CHROMIUM the browser if it is not `chromium` on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const binary = process.env.ROTAGRID ?? "target/release/rotagrid";
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });
const folder = mkdtempSync(join(tmpdir(), "rotagrid-page-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Opens a puzzle's page for `drive`, and fails on any console error or outside request. */
async function withPage(puzzle, { language = "en", input = `examples/${puzzle}.in`, ...options }, drive) {
  const explain = (...flags) => execFileSync(binary, ["explain", puzzle, input, "--lang", language, ...flags]);
  const file = join(folder, `${puzzle}.html`);
  explain("--output", file);
  const page = await browser.newPage(options);
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await drive(page, JSON.parse(explain("--format", "json")));
  await page.close();
  assert.deepEqual(problems, []);
}

const step = async (page) => Number(await page.inputValue("#slider"));
const faces = (page) => page.locator("#board .face").allTextContents();
const animations = (page) => page.evaluate(() => document.getAnimations().length);

for (const puzzle of ["ruins", "atelier"]) {
  test(`${puzzle}: buttons, keys, the slider and links move between steps`, () =>
    withPage(puzzle, {}, async (page) => {
      await page.click("#next");
      await page.keyboard.press("ArrowRight");
      assert.equal(await step(page), 3);
      await page.click("#previous");
      assert.ok(page.url().endsWith("#step-2"));
      await page.locator("#slider").fill("6");
      await page.keyboard.press("ArrowLeft");
      await page.reload();
      assert.equal(await step(page), 5);
      await page.keyboard.press("Home");
      assert.equal(await step(page), 1);
    }));

  test(`${puzzle}: play advances until it is paused`, () =>
    withPage(puzzle, {}, async (page) => {
      await page.clock.install();
      await page.click("#play");
      await page.clock.runFor(4000);
      await page.click("#play");
      const reached = await step(page);
      await page.clock.runFor(10000);
      assert.ok(reached >= 3);
      assert.equal(await step(page), reached);
    }));

  for (const language of ["en", "ko"]) {
    test(`${puzzle}: every step fits a phone in ${language}, and the last has the answer`, () =>
      withPage(puzzle, { language, viewport: { width: 360, height: 740 } }, async (page, json) => {
        const steps = Number(await page.getAttribute("#slider", "max"));
        for (let next = 2; next <= steps; next++) {
          await page.click("#next");
          await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
          assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
        }
        assert.ok((await page.textContent("#heading")).endsWith([json.answer].flat().join(" ")));
      }));
  }
}

test("ruins: a candidate previews its board and relics", () =>
  withPage("ruins", {}, async (page, json) => {
    const [turn] = json.turns;
    for (const { row, col, degrees, value } of turn.candidates) {
      await page.getByLabel(`row ${row}, column ${col}, ${degrees}°`).click();
      assert.equal(await page.locator("#board .lit").count(), value);
    }
    await page.click(".winner");
    assert.deepEqual(await faces(page), turn.rotated.flat().map(String));
    await page.keyboard.press("Escape");
    assert.deepEqual(await faces(page), json.board.flat().map(String));
  }));

test("ruins: the block turns, and the refill runs in order", () =>
  withPage("ruins", {}, async (page, json) => {
    await page.click("#next");
    assert.equal(await page.locator("#board .swinging").count(), 9);
    for (let count = 0; count < 3; count++) await page.click("#next");
    const delays = await page.$$eval("#board .tile", (tiles) =>
      tiles.map((tile) => parseFloat(getComputedStyle(tile).animationDelay)),
    );
    const inOrder = json.turns[0].waves[0].filled.map(({ row, col }) => delays[5 * row + col - 6]);
    assert.ok(inOrder.every((delay, index) => index === 0 || delay > inOrder[index - 1]));
  }));

test("ruins: nothing moves under reduced motion", () =>
  withPage("ruins", { reducedMotion: "reduce" }, async (page) => {
    await page.click("#next");
    assert.equal(await animations(page), 0);
  }));

test("atelier: the last kiln is the JSON's", () =>
  withPage("atelier", {}, async (page, json) => {
    await page.click("#last");
    const { quality, colour } = json.steps[2];
    assert.deepEqual(await faces(page), quality.flat().map((value, cell) => value + colour.join("")[cell]));
  }));

test("the theme follows the system, and can be switched", () =>
  withPage("ruins", { colorScheme: "dark" }, async (page) => {
    const red = () => page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
    assert.ok((await red()) < 64);
    await page.click("#theme");
    assert.ok((await red()) > 192);
  }));

test("a file name stays text", () => {
  const input = join(folder, "<img src=x onerror=console.log(1)>&amp;<!--.in");
  copyFileSync("examples/ruins.in", input);
  return withPage("ruins", { input }, async (page) => assert.equal(await page.textContent("#source"), input));
});
