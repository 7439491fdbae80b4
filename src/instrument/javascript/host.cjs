// Runs a Node.js program once for each request, without starting Node.js again.
//
// The arguments are the program and the files of its three streams. `resident/host.rs` has the
// protocol. Each run gets a context of its own, with new built-ins and only what a solution needs to
// read and print. A program that asks for more, or throws, ends the host and gets a process.

const { Console } = require("node:console");
const fs = require("node:fs");
const { dirname } = require("node:path");
const readline = require("node:readline");
const { Readable, Writable } = require("node:stream");
const vm = require("node:vm");

const [program, inputFile, ...outputFiles] = process.argv.slice(2);
const outputs = outputFiles.map((name) => fs.openSync(name, "a"));
const source = fs.readFileSync(program, "utf8").replace(/^#!.*/, "");
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname) {${source}\n})`,
);
/** Where Node.js has it, globals are as fast as usual. */
const CONTEXT = Reflect.get(vm.constants ?? {}, "DONT_CONTEXTIFY");
const standardGlobals = Object.getOwnPropertyNames(vm.runInNewContext("globalThis"));
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter(
  (name) => !standardGlobals.includes(name),
);

/** @returns {never} */
const giveUp = () => process.exit(1);

/**
 * Stands for one of Node.js's objects, of which a program may use only these members.
 * @template {object} T
 * @param {T} members
 * @returns {T}
 */
const only = (members) =>
  new Proxy(members, {
    get: (_, name) => (name in members ? Reflect.get(members, name) : giveUp()),
    set: (_, name, value) => (name in members ? Reflect.set(members, name, value) : giveUp()),
  });

class Run {
  /** @type {number | undefined} Set once the program has called `process.exit`. */
  exitCode;
  hasRead = false;
  /** @type {Readable | undefined} */
  stdin;

  start() {
    const [stdout, stderr] = outputs.map((file) => this.streamTo(file));
    const stdin = () => (this.stdin ??= this.openStdin());
    const ownProcess = only({
      stdout,
      stderr,
      get stdin() {
        return stdin();
      },
      exit: (code = 0) => {
        this.exitCode ??= code === 0 ? code : giveUp();
        throw new Error("exit");
      },
    });
    /** @type {Record<string, object>} */
    const modules = {
      fs: only({ readFileSync: this.readFileSync.bind(this) }),
      readline: only({ createInterface: readline.createInterface }),
      process: ownProcess,
    };
    const module = { exports: {} };
    const require = (/** @type {string} */ name) => modules[name.replace(/^node:/, "")] ?? giveUp();

    const context = vm.createContext(CONTEXT);
    const given = { console: new Console({ stdout, stderr }), process: ownProcess };
    for (const name of nodeGlobals.filter((name) => !(name in given))) {
      Object.defineProperty(context, name, { get: giveUp, set: giveUp });
    }
    const main = script.runInContext(Object.assign(context, given));
    const ownRequire = only(Object.assign(require, { main: module }));
    main.call(module.exports, module.exports, ownRequire, module, program, dirname(program));
  }

  /** @param {number} file */
  streamTo(file) {
    return new Writable({
      write: (chunk, _, done) => {
        if (this.exitCode === undefined) fs.writeSync(file, chunk);
        done();
      },
    });
  }

  /** What a second read finds depends on the system. */
  read() {
    if (this.hasRead) giveUp();
    this.hasRead = true;
    return fs.readFileSync(inputFile);
  }

  openStdin() {
    const stream = new Readable({
      read: () => {
        stream.push(this.read());
        stream.push(null);
      },
    });
    return Object.assign(stream, { fd: 0 });
  }

  /**
   * @param {unknown} path
   * @param {BufferEncoding | { encoding?: BufferEncoding }} [options]
   */
  readFileSync(path, options) {
    if (path !== 0 && path !== "/dev/stdin") giveUp();
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? this.read().toString(encoding) : this.read();
  }
}

/** @type {Run | undefined} */
let run;

process.on("uncaughtException", () => run?.exitCode ?? giveUp());
// As in a process of its own, a run is over when nothing is left to wait for.
process.on("beforeExit", () => {
  fs.writeSync(1, run ? "0\n" : "ready\n");
  if (fs.readSync(0, Buffer.alloc(1)) === 0) giveUp();
  const next = (run = new Run());
  setImmediate(() => next.start());
});
