// Builds the site into target/site. SITE_RELEASES may name a page from which to get the command.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

import { build } from "esbuild";

import { buildCore } from "./core.js";
import { notices } from "./notices.js";

const SITE = "target/site";
const STARTERS = "web/starters";
const TOOLS = {
  python: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
    (name) => `pyodide/${name}`,
  ),
  clang: ["llvm-resources.tar", ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`)].map(
    (name) => `@yowasp/clang/gen/${name}`,
  ),
};

/** @type {Set<string>} Every source file that went into a script. */
const inputs = new Set();

/**
 * A file's name holds its hash, so that a copy which was kept is never stale.
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
function publish(name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 10);
  const address = `assets/${basename(name, extname(name))}-${hash}${extname(name)}`;
  writeFileSync(join(SITE, address), contents);
  return address;
}

/**
 * Returns the script, and then its styles if it has any.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
async function bundle(entry, constants = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`web/src/${entry}.ts`],
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    charset: "utf8",
    metafile: true,
    write: false,
    outdir: SITE,
    loader: { ".py": "text", ".cpp": "text", ".java": "text" },
    // The tools have branches for Node.js, which never run here.
    external: ["node:*", "ws"],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  Object.keys(metafile.inputs).forEach((input) => inputs.add(input));
  return outputFiles.map((file) => file.text);
}

/**
 * Packs are compressed here, since not every server would. No server claims to know `.pack`.
 * @param {keyof typeof TOOLS} name
 */
async function pack(name) {
  // A blob's own address is no base for another.
  const [worker] = await bundle(`workers/${name}`, { "import.meta.url": "file:///worker.js" });
  const tools = TOOLS[name].map((path) => ({
    name: basename(path),
    contents: readFileSync(`node_modules/${path}`),
  }));
  return Promise.all(
    [
      { name: "worker.js", contents: worker },
      { name: "checker.wasm", contents: checker },
      ...tools,
    ].map(async (file) => {
      const packed = await promisify(gzip)(file.contents);
      return {
        name: file.name,
        address: publish(`${file.name}.pack`, packed),
        bytes: packed.length,
      };
    }),
  );
}

function starters() {
  const files = readdirSync(STARTERS).flatMap((puzzle) =>
    readdirSync(join(STARTERS, puzzle)).map((name) => `${puzzle}/${name}`),
  );
  return Object.fromEntries(
    files.map((file) => [file, readFileSync(join(STARTERS, file), "utf8")]),
  );
}

const [wasm, checker] = [buildCore("judge"), buildCore("instrument")];
rmSync(SITE, { recursive: true, force: true });
mkdirSync(join(SITE, "assets"), { recursive: true });

const packs = { python: await pack("python"), clang: await pack("clang") };
const [core, icon] = [
  publish("core.wasm", wasm),
  publish("icon.svg", readFileSync("web/icon.svg")),
];
const [coreWorker] = await bundle("workers/core");
const [script, style] = await bundle("main", {
  BUILD: {
    core,
    coreWorker,
    icon,
    packs,
    starters: starters(),
    releases: process.env.SITE_RELEASES ?? null,
  },
});

/** @type {Record<string, string>} */
const shell = { script: publish("site.js", script), style: publish("site.css", style), core, icon };
const page = readFileSync("web/index.html", "utf8").replace(/\{(\w+)\}/g, (_, name) => shell[name]);
const kept = Object.values(packs).flatMap((files) => files.map((file) => file.address));
const [offline] = await bundle("workers/offline", {
  FILES: { shell: ["./", ...Object.values(shell)], packs: kept },
});

writeFileSync(join(SITE, "index.html"), page);
writeFileSync(join(SITE, "offline.js"), offline);
writeFileSync(join(SITE, "notices.txt"), notices(inputs));
console.log(`The site is in ${SITE}. Serve it with: npm run serve`);
