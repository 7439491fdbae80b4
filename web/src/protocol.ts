// The messages between the page, the core and the workers. The core's are generated from Rust.

import type {
  Bilingual,
  Build,
  Built,
  Description,
  Exploration,
  Outcome,
  Request,
  Run,
  Step,
} from "./messages";

export type * from "./messages";

export type Language = keyof Bilingual;
export type PackName = "python" | "clang";

/** The files of a language's tools, each gzipped. */
export type Pack = { name: string; address: string; bytes: number }[];

interface Answers {
  describe: Description;
  decode: string;
  generate: string;
  explore: Exploration;
  check: Step;
  rerun: Step;
  fix: Step;
  resume: Step;
}

/** Each request to the core, and its answer. */
export type Requests = {
  [Each in Request as keyof Each]: [Each[keyof Each], Answers[keyof Each & keyof Answers]];
};

/** A compiled program. Its file is kept if that tells which line each instruction is from. */
export interface Compiled {
  module: WebAssembly.Module;
  file: Blob | null;
}

/** What a build leaves: Python's files, or a compiled program. */
export type Product = Build | Compiled;

/** The same for a language's worker. */
export interface Tasks {
  load: [Record<string, Blob>, null];
  build: [Build, Built & { product: Product | null }];
  run: [{ run: Run; product: Product }, Outcome & { is_spoilt: boolean }];
}

/** What a worker tells while a program runs. Prints that were not told are lost if it is ended. */
export type News = { started: true } | { stdout: string; stderr: string; isFlood: boolean };
