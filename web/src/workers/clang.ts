// Compiles C and C++ to WebAssembly, and runs the result.

import { offer } from "./files";

import {
  ConsoleStdout,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { commands, Exit, type Tree } from "@yowasp/clang";

import type { Compiled, End, Tasks } from "../protocol";
import { linesOf } from "./lines";
import { serve } from "./serve";
import { endOf, Stream, Streams } from "./streams";

const MOST_MESSAGES = 4 << 20;
/** Room for a trace. */
const MOST_FILE_BYTES = 16 << 20;

/** As in `browser/build.rs`. */
const LINE_TABLES = "-gline-tables-only";
/** How libc++ starts to tell of a failed bounds check. */
const FAILED_CHECK = ": libc++ Hardening ";
/** As in `program/trace/mod.rs`. */
const TRACE_FILE = ".trace";

/** A file with room to grow. The shim would copy all of a trace each time that a line is added. */
class RoomyFile extends File {
  override path_open() {
    const [room, opened] = [new Uint8Array(MOST_FILE_BYTES), new OpenFile(this)];
    const write = opened.fd_write.bind(opened);
    opened.fd_write = (chunk) => {
      this.data = room.subarray(0, this.data.length + chunk.length);
      return write(chunk);
    };
    return { ret: 0, fd_obj: opened };
  }
}

function treeOf(files: Record<string, string>): Tree {
  const root: Tree = {};
  for (const [path, text] of Object.entries(files)) {
    const folders = path.split("/");
    const name = folders.pop() ?? path;
    folders.reduce((tree, folder) => (tree[folder] ??= {}) as Tree, root)[name] = text;
  }
  return root;
}

function stackTrace(): string | undefined {
  // Chromium would stop after ten calls, before it has left the library.
  Object.assign(Error, { stackTraceLimit: 40 });
  return new Error().stack;
}

serve<Tasks>({
  load(files) {
    offer(files);
    // It would log each megabyte that it reads, whatever its options say.
    console.log = () => undefined;
    return null;
  },

  async build({ files, command: [compiler, ...rest] }) {
    const [stdout, stderr] = [new Stream(MOST_MESSAGES), new Stream(MOST_MESSAGES)];
    const into = (stream: Stream) => (chunk: Uint8Array | null) => chunk && stream.write(chunk);
    const options = { stdout: into(stdout), stderr: into(stderr) };
    try {
      const made = await commands[compiler as "clang" | "clang++"](rest, treeOf(files), options);
      const program = made?.["a.out"] as Uint8Array<ArrayBuffer> | undefined;
      const file = program && rest.includes(LINE_TABLES) ? new Blob([program]) : null;
      const product = program ? { module: await WebAssembly.compile(program), file } : null;
      return { has_succeeded: true, stdout: stdout.text, stderr: stderr.text, product };
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      return { has_succeeded: false, stdout: stdout.text, stderr: stderr.text, product: null };
    }
  },

  async run({ run, product }) {
    const fileOf = (text: string) => new File(new TextEncoder().encode(text));
    const input = () => fileOf(run.input);
    const supplied = Object.entries(run.supplied);
    const folder = new Map<string, Inode>(supplied.map(([name, text]) => [name, fileOf(text)]));
    if (run.is_traced) folder.set(TRACE_FILE, new RoomyFile([]));
    const streams = new Streams(run);
    let failedCheck: string | undefined;
    const descriptors = [
      new OpenFile(input()),
      new ConsoleStdout((chunk) => streams.write("stdout", chunk)),
      new ConsoleStdout((chunk) => {
        if (file && new TextDecoder().decode(chunk).includes(FAILED_CHECK))
          failedCheck = stackTrace();
        streams.write("stderr", chunk);
      }),
      new PreopenDirectory(".", folder),
      new PreopenDirectory("/dev", new Map([["stdin", input()]])),
    ];
    const wasi = new WASI(["solution"], [], descriptors, { debug: false });
    const { module, file } = product as Compiled;
    const { exports } = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasi.wasiImport,
    });

    let end: End;
    try {
      end = { exit: wasi.start({ exports } as Parameters<WASI["start"]>[0]) & 0xff };
    } catch (error) {
      // The stack lies first in memory and grows down, so a full one has its top below zero.
      end = (exports.__stack_pointer as WebAssembly.Global).value < 0 ? "stack" : endOf(error);
    }
    if (file && failedCheck) {
      streams.write("stderr", new TextEncoder().encode(`\n${await linesOf(failedCheck, file)}`));
    }
    const text = (file: File) => new TextDecoder().decode(file.data.subarray(0, MOST_FILE_BYTES));
    const files = [...folder].flatMap(([name, file]) =>
      file instanceof File ? [[name, text(file)] as const] : [],
    );
    return { ...streams.outcome(end, Object.fromEntries(files)), is_spoilt: false };
  },
});
