// Small controls that the views share.

import { button, make } from "../../src/present/page/dom.js";
import { ask } from "./core";
import { language, say, words, write } from "./language";
import type { Bilingual } from "./protocol";

export const NOTHING = say("", "");

export function picker(label: Text, onChange?: () => void): [HTMLLabelElement, HTMLSelectElement] {
  const select = make("select", "");
  if (onChange) select.addEventListener("change", onChange);
  return [make("label", "picker", make("span", "", label), select), select];
}

/** It stands beside an input, and is drawn anew when the language changes. */
export function runOnButton(run: () => void): HTMLElement {
  return button("run-on-it", run, say("Run on it", "이 입력으로 실행")[language]);
}

export function fileButton(onFile: (file: File) => void): HTMLElement {
  const input = Object.assign(make("input", ""), { type: "file", hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Or else the same file, saved again, would be no change.
    input.value = "";
  });
  return make(
    "span",
    "",
    button("", () => input.click(), words("Open a file", "파일 열기")),
    input,
  );
}

/** A line for what went wrong with the page itself. It takes no room while it is empty. */
export function alertLine(): HTMLElement {
  const line = write(make("p", "alert"), NOTHING);
  line.setAttribute("role", "alert");
  return line;
}

export function unexpected(error: unknown): Bilingual {
  const cause = error instanceof Error ? error.message : String(error);
  return say(
    `The page itself failed, so this says nothing of your work. Reload it, or try a recent browser. (${cause})`,
    `페이지에서 문제가 생겼습니다. 내 코드나 입력이 틀렸다는 뜻은 아닙니다. 새로 고치거나 최신 브라우저에서 열어 보세요. (${cause})`,
  );
}

/** The file's text in whichever encoding the command would read, or nothing after an alert. */
export async function readText(file: File, alert: HTMLElement): Promise<string | null> {
  const { name, size } = file;
  write(alert, NOTHING);
  try {
    const text =
      size > 1 << 20
        ? null
        : await ask("decode", { bytes: [...new Uint8Array(await file.arrayBuffer())] });
    if (text !== null && !text.includes("\0")) return text;
    write(
      alert,
      say(
        `${name} is not a text file of at most 1 MB.`,
        `${name}: 1 MB 이하의 텍스트 파일만 열 수 있습니다.`,
      ),
    );
  } catch {
    write(alert, say(`${name} could not be read.`, `${name}: 파일을 읽을 수 없습니다.`));
  }
  return null;
}
