// What the build provides.

declare const BUILD: {
  /** The address of the core's WebAssembly, and the text of the worker that runs it. */
  core: string;
  coreWorker: string;
  icon: string;
  packs: Record<import("./protocol").PackName, import("./protocol").Pack>;
  /** Where the command can be downloaded, if that is known. */
  releases: string | null;
  /** The texts in `web/starters`, by their paths there. */
  starters: Record<string, string>;
};

/** For the service worker: the files of the first load, and every other that may be kept. */
declare const FILES: { shell: string[]; packs: string[] };

declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "*.java" {
  const text: string;
  export default text;
}
declare module "*.css";
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
