// Runs Python in Pyodide. `src/instrument/python/browser.py` does the work inside it.

import { offer } from "./files";

import { loadPyodide, type PyodideInterface } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import type { Build, Tasks } from "../protocol";
import { serve } from "./serve";
import { endOf, Streams } from "./streams";

interface Program {
  run(request: string): string;
}

const FOLDER = "/scratch";
/** Pyodide would take 4 GB, and a phone's tab with it. */
const MOST_MEMORY = 1 << 30;

let pyodide: PyodideInterface;
let program: Program | undefined;
let installed = "";
let streams: Streams | undefined;

const grow = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "grow")?.value as (
  pages: number,
) => number;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 0x10000 > MOST_MEMORY) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

function textOf({ files, command }: Build): string {
  return files[command[0]];
}

/** Returns the syntax errors, if there are any. */
function install(build: Build): string {
  const { files, command } = build;
  for (const [name, text] of Object.entries(files)) pyodide.FS.writeFile(`${FOLDER}/${name}`, text);
  pyodide.runPython("__import__('importlib').invalidate_caches()");
  const host = pyodide.pyimport("rotagrid_browser") as { load(path: string): Program | string };
  const loaded = host.load(`${FOLDER}/${command[0]}`);
  if (typeof loaded === "string") return loaded;
  [program, installed] = [loaded, textOf(build)];
  return "";
}

serve<Tasks>({
  async load(files) {
    offer(files);
    // Pyodide would ask for a bug report each time that a program fills the stack.
    console.error = () => undefined;
    const lockFileContents = await files["pyodide-lock.json"].text();
    const env = { PYTHONPATH: FOLDER, PYTHONDONTWRITEBYTECODE: "1", NO_COLOR: "1" };
    pyodide = await loadPyodide({
      indexURL: "file:///",
      lockFileContents,
      createPyodideModule,
      env,
      jsglobals: {},
    });
    pyodide.FS.mkdir(FOLDER);
    pyodide.setStdout({
      write: (chunk: Uint8Array) => streams?.write("stdout", chunk) ?? chunk.length,
    });
    pyodide.setStderr({
      write: (chunk: Uint8Array) => streams?.write("stderr", chunk) ?? chunk.length,
    });
    return null;
  },

  build(build) {
    const stderr = install(build);
    return { has_succeeded: !stderr, stdout: "", stderr, product: stderr ? null : build };
  },

  run({ run, product }) {
    // This worker may have taken the place of one that had to be ended, or built another since.
    if (!program || installed !== textOf(product as Build)) install(product as Build);
    const current = (streams = new Streams(run));
    try {
      const [exit, files, isFit] = JSON.parse(program?.run(JSON.stringify(run)) ?? "") as [
        number,
        Record<string, string>,
        boolean,
      ];
      return { ...current.outcome({ exit }, files), is_spoilt: !isFit };
    } catch (error) {
      const { name, status } = error as { name?: string; status?: number };
      const end = name === "ExitStatus" && status !== undefined ? { exit: status } : endOf(error);
      return { ...current.outcome(end, {}), is_spoilt: true };
    } finally {
      streams = undefined;
    }
  },
});
