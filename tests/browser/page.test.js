// Drives the player, in the pages that `explain` saves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { assertAccessible, binary, cleanUp, folder, isInView, PHONE, withFile } from "./support.js";

after(cleanUp);

function withPage(puzzle, { language = "en", input = `examples/${puzzle}.in`, ...options }, drive) {
  const explain = (...flags) =>
    execFileSync(binary, ["explain", puzzle, input, "--lang", language, ...flags]);
  const file = join(folder, `${puzzle}.html`);
  explain("--output", file);
  return withFile(file, options, (page) => drive(page, JSON.parse(explain("--format", "json"))));
}

const step = async (page) => Number(await page.inputValue("#slider"));
const faces = (page) => page.locator(".board .face").allTextContents();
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
        assert.ok((await page.textContent(".heading")).endsWith([json.answer].flat().join(" ")));
      }));
  }
}

test("ruins: a candidate previews its board and relics", () =>
  withPage("ruins", {}, async (page, json) => {
    const [turn] = json.turns;
    for (const { row, col, degrees, value } of turn.candidates) {
      await page.getByLabel(`row ${row}, column ${col}, ${degrees}°`).click();
      assert.equal(await page.locator(".board .lit").count(), value);
    }
    await page.click("button.winner");
    assert.deepEqual(await faces(page), turn.rotated.flat().map(String));
    await page.keyboard.press("Escape");
    assert.deepEqual(await faces(page), json.board.flat().map(String));
  }));

test("ruins: the keys go on past the turn of a candidate that was clicked", () =>
  withPage("ruins", {}, async (page) => {
    await page.click("button.winner");
    await page.keyboard.press("End");
    assert.ok(await page.evaluate(() => document.activeElement.closest(".player") !== null));
  }));

test("ruins: on a phone, Enter on a candidate brings its board into view", () =>
  withPage("ruins", { viewport: { width: 360, height: 560 } }, async (page) => {
    await page.locator("button.candidate").last().press("Enter");
    assert.ok(await isInView(page, ".board"));
  }));

test("atelier: of ten ingredients, the one in hand is in view, and blank cells can be read", () => {
  const input = join(folder, "ten.in");
  writeFileSync(input, execFileSync(binary, ["gen", "atelier", "--family=largest", "--seed=1"]));
  return withPage("atelier", { input, viewport: { width: 360, height: 740 } }, async (page) => {
    for (let step = 0; step < 6; step++) {
      await page.click("#next");
      await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
      assert.ok(await isInView(page, ".in-hand"));
    }
    assert.ok((await page.locator(".blank").count()) > 0);
    await assertAccessible(page);
  });
});

test("ruins: the block turns, and the refill runs in order", () =>
  withPage("ruins", {}, async (page, json) => {
    await page.click("#next");
    assert.equal(await page.locator(".board .swinging").count(), 9);
    for (let count = 0; count < 3; count++) await page.click("#next");
    const delays = await page.$$eval(".board .tile", (tiles) =>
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
    assert.deepEqual(
      await faces(page),
      quality.flat().map((value, cell) => value + colour.join("")[cell]),
    );
  }));

test("the theme follows the system until one is chosen, which is kept", () =>
  withPage("ruins", { colorScheme: "dark" }, async (page) => {
    const red = () =>
      page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
    assert.ok((await red()) < 64);
    await page.click("#theme");
    assert.ok((await red()) > 192);
    await page.reload();
    assert.ok((await red()) > 192);
  }));

test("a file name stays text", () => {
  const input = join(folder, "<img src=x onerror=console.log(1)>&amp;<!--.in");
  copyFileSync("examples/ruins.in", input);
  return withPage("ruins", { input }, async (page) =>
    assert.equal(await page.textContent("#source"), input),
  );
});

test("Space plays and pauses after any button was clicked", () =>
  withPage("ruins", {}, async (page) => {
    await page.clock.install();
    await page.click("#next");
    await page.keyboard.press("Space");
    assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
    await page.keyboard.press("Space");
    assert.deepEqual(
      [await page.getAttribute("#play", "aria-label"), await step(page)],
      ["Play", 3],
    );
  }));

test("playing again from the end keeps step 1 in the address", () =>
  withPage("ruins", {}, async (page) => {
    await page.clock.install();
    await page.keyboard.press("End");
    await page.click("#play");
    await page.click("#play");
    await page.reload();
    assert.equal(await step(page), 1);
  }));

test("ruins: on a phone a candidate says why it loses, and has a way back", () =>
  withPage("ruins", PHONE, async (page, json) => {
    await page.tap("button.runner-up");
    assert.match(await page.textContent(".story .text"), /loses/i);
    assert.ok(await isInView(page, ".back"));
    await page.tap(".back");
    assert.deepEqual(await faces(page), json.board.flat().map(String));
  }));

test("ruins: at the last step the candidates have their turn, their meaning and the runner-up", () =>
  withPage("ruins", {}, async (page) => {
    await page.click("#last");
    assert.match(
      await page.textContent(".choices h3"),
      /^Turn 3: what each rotation's relics are worth/,
    );
    assert.equal(await page.locator("button.runner-up").count(), 1);
  }));

test("ruins: on a phone the totals are in view, targets fit a finger, and Tab keeps the focus in view", () =>
  withPage("ruins", PHONE, async (page) => {
    assert.ok(await isInView(page, ".totals"));
    const heights = await page.$$eval("button", (buttons) =>
      buttons.filter((each) => each.checkVisibility()).map((each) => each.offsetHeight),
    );
    assert.ok(Math.min(...heights) >= 44);
    const stops = [];
    for (let presses = 0; presses < 7; presses++) {
      await page.keyboard.press("Tab");
      assert.ok(await isInView(page, ":focus"));
      stops.push(
        await page.evaluate(() => document.activeElement.id || document.activeElement.className),
      );
    }
    assert.deepEqual(stops, [
      "theme",
      "previous",
      "play",
      "next",
      "slider",
      "link",
      "candidate winner",
    ]);
  }));

test("ruins: a screen reader is told of the holes before a refill", () =>
  withPage("ruins", {}, async (page, json) => {
    await page.locator("#slider").fill("4");
    const spoken = await page.getAttribute(".board", "aria-label");
    assert.equal(spoken.match(/empty/g).length, json.turns[0].waves[0].filled.length);
  }));

test("atelier: values are added to cells that stay in view, and the count is of the changed colours", () =>
  withPage("atelier", { language: "ko" }, async (page, json) => {
    while ((await page.locator(".board .addend").count()) === 0) await page.click("#next");
    assert.deepEqual(
      [await page.locator(".board .addend").count(), (await faces(page)).length],
      [16, 25],
    );
    await page.click("#next");
    const changed = json.steps[0].colour.join("").replaceAll("W", "").length;
    assert.equal(await page.locator(".board .painted").count(), changed);
    assert.match(await page.textContent(".story"), new RegExp(`바뀐 칸[^\\d]*${changed}`));
  }));

for (const [width, height] of [
  [390, 720],
  [375, 553],
  [740, 330],
]) {
  test(`atelier: at ${width}×${height} no sign covers a digit, and a legend explains them`, () =>
    withPage("atelier", { viewport: { width, height }, reducedMotion: "reduce" }, async (page) => {
      await page.keyboard.press("End");
      while ((await page.locator(".board .mark").count()) === 0) await page.click("#previous");
      const covered = await page.$$eval(
        ".board .mark",
        (marks) =>
          marks.filter((mark) => {
            const digit = new Range();
            digit.selectNode(mark.parentElement.querySelector(".face").firstChild);
            const [sign, box] = [mark.getBoundingClientRect(), digit.getBoundingClientRect()];
            // A line's box is taller than its digits.
            const margin = box.height / 4;
            return (
              sign.right > box.left &&
              sign.left < box.right &&
              sign.bottom > box.top + margin &&
              sign.top < box.bottom - margin
            );
          }).length,
      );
      assert.equal(covered, 0);
      assert.match(await page.textContent(".stage .legend"), /colour changed/);
    }));
}
