// The learner's program: its text, language and name.

import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";

import { button, make } from "../../src/present/page/dom.js";
import { fileButton, picker, readText } from "./controls";
import { Desk } from "./desk";
import { codeOfVersion1 } from "./drafts";
import type { Edit, Editor } from "./editor";
import { starter, WRONG } from "./examples";
import { ALL_KINDS, isKind, type Kind, kindOfFile, kindOfText, KINDS } from "./kinds";
import { say, words, write } from "./language";
import { everyTab } from "./storage";

const SYNTAXES = { python: python(), other: cpp() };

interface Host {
  alert: HTMLElement;
  onChange: () => void;
  onSubmit: () => void;
}

export class Source {
  readonly desk: Desk;
  readonly toolbar: HTMLElement;
  #host: Host;
  #puzzle = "";
  #select: HTMLSelectElement;
  #nameTag = make("span", "file-name");
  #isChosen = false;

  constructor(host: Host) {
    this.#host = host;
    const [label, select] = picker(words("Language", "언어"), () => {
      this.#isChosen = true;
      this.setKind(select.value as Kind);
    });
    this.#select = select;
    select.append(...ALL_KINDS.map((kind) => new Option(KINDS[kind].title, kind)));
    this.desk = new Desk({
      subject: "code",
      inherited: codeOfVersion1(),
      label: say(
        "Your program. Tab indents. To leave, press Escape and then Tab.",
        "내 코드. Tab은 들여쓰기입니다. 나가려면 Esc를 누른 뒤 Tab을 누르세요.",
      ),
      hint: say(
        "Write or paste your program here. To leave by keyboard, press Esc and then Tab.",
        "여기에 코드를 쓰거나 붙여 넣으세요. 키보드로 나가려면 Esc, Tab 순으로 누릅니다.",
      ),
      wayBack: say("Bring back my earlier code", "이전 코드 되돌리기"),
      onChange: (edit) => this.#onChange(edit),
      onFile: (file) => void this.open(file),
      onSubmit: host.onSubmit,
    });
    this.toolbar = make(
      "div",
      "toolbar",
      label,
      this.#nameTag,
      button("starter", () => this.#loadStarter(), words("Starter code", "시작 코드")),
      fileButton((file) => void this.open(file)),
      button("example", () => this.#loadExample(), words("A wrong example", "틀린 예제")),
      this.desk.history,
    );
  }

  get editor(): Editor {
    return this.desk.editor;
  }

  get kind(): Kind {
    const last = everyTab.recall("kind");
    return this.desk.draft.kind ?? (isKind(last) ? last : "python");
  }

  get name(): string {
    return this.desk.draft.name ?? KINDS[this.kind].file;
  }

  /** Whether it was taken for C by its text alone. */
  get mayBeCpp(): boolean {
    return this.kind === "c" && !this.desk.draft.name && !this.#isChosen;
  }

  setPuzzle(puzzle: string): void {
    this.#puzzle = puzzle;
    this.desk.setPuzzle(puzzle);
  }

  setKind(kind: Kind): void {
    everyTab.keep("kind", kind);
    this.desk.amend({ kind, name: null });
  }

  async open(file: File): Promise<void> {
    const [text, { name }] = [await readText(file, this.#host.alert), file];
    if (text === null) return;
    const named = kindOfFile(name);
    const kind = named ?? kindOfText(text);
    if (kind) return this.desk.replace({ text, kind, name: named ? name : null }, "loaded");
    write(
      this.#host.alert,
      say(
        `${name} does not look like Python, C or C++, which are what this page runs.`,
        `${name}: 이 페이지에서는 Python, C, C++ 코드만 검사할 수 있습니다.`,
      ),
    );
  }

  #onChange(edit?: Edit): void {
    const { text, kind, name } = this.desk.draft;
    const guess = edit?.isPasted ? kindOfText(text) : undefined;
    const isUnsure = guess === "c" && this.kind === "cpp" && !edit?.isSweeping;
    if (guess && guess !== kind && !isUnsure) {
      this.#isChosen = false;
      return this.setKind(guess);
    }
    if (edit && (!kind || (name && edit.isSweeping && edit.isPasted)))
      return this.setKind(this.kind);
    [this.#select.value, this.#nameTag.textContent] = [this.kind, name ?? ""];
    this.editor.setSyntax(this.kind === "python" ? SYNTAXES.python : SYNTAXES.other);
    this.#host.onChange();
  }

  #loadStarter(): void {
    const { kind } = this;
    // The language may have been changed for this, and not for the code that goes into the history.
    const own = kindOfText(this.editor.text);
    if (own && own !== kind && !(own === "c" && kind === "cpp")) this.desk.amend({ kind: own });
    this.desk.replace({ text: starter(this.#puzzle, kind), kind }, "loaded");
  }

  #loadExample(): void {
    const kind = this.kind === "c" || this.kind === "cpp" ? "cpp" : "python";
    this.desk.replace({ text: WRONG[this.#puzzle][kind], kind }, "example");
  }
}
