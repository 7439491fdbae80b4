// The page that `statement` saves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";

import { assertAccessible, binary, cleanUp, folder, withFile } from "./support.js";

after(cleanUp);

for (const [puzzle, language] of [
  ["ruins", "en"],
  ["atelier", "ko"],
]) {
  test(`${puzzle}: the statement fits a phone, and a few sheets of A4 in black on white`, () => {
    const file = join(folder, `${puzzle}.html`);
    execFileSync(binary, ["statement", puzzle, "--lang", language, "--output", file]);
    return withFile(file, { viewport: { width: 360, height: 640 } }, async (page) => {
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
      await assertAccessible(page);
      await page.emulateMedia({ media: "print", colorScheme: "dark" });
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(paper, "rgb(255, 255, 255)");
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      const sheets = pdf.match(/MediaBox \[0 0 59[45][.\d]* 84[12]/g).length;
      assert.ok(sheets <= 4, `${sheets} sheets`);
    });
  });
}
