// Finds the lines of the source behind a stack trace of WebAssembly.

import { commands } from "@yowasp/clang";

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** A line table counts from here, and a stack trace from the start of the file. */
function startOfCode(bytes: Uint8Array): number {
  let at = HEADER_BYTES;
  while (at < bytes.length) {
    const id = bytes[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = bytes[at++];
      size += (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION) break;
    at += size;
  }
  return at;
}

/** `FILE:LINE` for each call, the innermost first. Safari's stack traces give none. */
export async function linesOf(stack: string, file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = startOfCode(bytes);
  const addresses = [...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].map(
    ([, offset]) => `0x${(Number(offset) - start).toString(16)}`,
  );
  if (addresses.length === 0) return "";
  let lines = "";
  const stdout = (chunk: Uint8Array | null) =>
    (lines += new TextDecoder().decode(chunk ?? undefined));
  await commands.addr2line(["-i", "-e", "a.out", ...addresses], { "a.out": bytes }, { stdout });
  return lines;
}
