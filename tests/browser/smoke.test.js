// Firefox and WebKit open a page that uses the site in a frame, and posts what it saw.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { serve } from "./server.js";

/** Where Debian's `webkit2gtk-driver` brings it. */
function miniBrowser() {
  const folder = readdirSync("/usr/lib").find((name) => name.endsWith("-linux-gnu"));
  return `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`;
}

const BROWSERS = {
  Firefox: (home) => ["firefox-esr", "--headless", "--profile", home],
  WebKit: () => ["xvfb-run", "-a", miniBrowser()],
};

/** The mistake of each language's wrong example. A sample leaves out the slower language. */
const MISTAKES = {
  python: "tie-row-before-column",
  ...("ROTAGRID_VARIANT_EVERY" in process.env ? {} : { cpp: "refill-from-top" }),
};

/** Runs in the browser. */
async function useTheSite(address, languages) {
  const frame = document.body.appendChild(
    Object.assign(document.createElement("iframe"), { src: address, width: 900, height: 700 }),
  );
  const find = async (selector) => {
    while (!frame.contentDocument?.querySelector(selector))
      await new Promise((resolve) => setTimeout(resolve, 100));
    return frame.contentDocument.querySelector(selector);
  };
  const read = async (selector) => (await find(`${selector}, .alert:not(:empty)`)).textContent;
  const answer = await read("#answer:not(:empty)");
  (await find(".next")).click();
  const seen = [answer, await read(".story .heading")];
  (await find(".views [value=check]")).click();
  for (const value of languages) {
    Object.assign(await find(".work select"), { value }).dispatchEvent(new Event("change"));
    for (const selector of [".example", ".primary:enabled"]) (await find(selector)).click();
    seen.push(await read(".mistake-id"));
  }
  (await find(".checked .last")).click();
  seen.push(await read(".checked .chapter"));
  await fetch("/seen", { method: "POST", body: JSON.stringify(seen) });
}

for (const [name, command] of Object.entries(BROWSERS)) {
  test(
    `${name} plays a link, and names the mistakes of the examples`,
    { timeout: 480_000 },
    async (context) => {
      let tell;
      const seen = new Promise((resolve) => (tell = resolve));
      const server = await serve(async (request, response) => {
        if (request.method === "POST") tell(JSON.parse(await text(request)));
        const link = `${server.address}#ruins/${encodeURIComponent(readFileSync("examples/ruins.in", "utf8"))}`;
        response
          .writeHead(200, { "Content-Type": "text/html" })
          .end(
            `<body><script>(${useTheSite})(...${JSON.stringify([link, Object.keys(MISTAKES)])})</script>`,
          );
      });
      const home = mkdtempSync(join(tmpdir(), "rotagrid-smoke-"));
      const [program, ...flags] = command(home);
      const browser = spawn(program, [...flags, new URL("/", server.address).href], {
        env: { ...process.env, HOME: home },
        detached: true,
        stdio: "ignore",
      });
      const ended = once(browser, "exit");
      context.after(async () => {
        server.close();
        if (browser.exitCode === null) process.kill(-browser.pid, "SIGKILL");
        await ended;
        rmSync(home, { recursive: true, maxRetries: 5 });
      });
      assert.deepEqual(await Promise.race([seen, ended]), [
        readFileSync("examples/ruins.out", "utf8").trim(),
        "Rotate",
        ...Object.values(MISTAKES),
        "End",
      ]);
    },
  );
}
