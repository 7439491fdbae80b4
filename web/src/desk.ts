// An editor with a draft for each puzzle, and the ways back to what it held before.

import { button, make } from "../../src/present/page/dom.js";
import { type Draft, Drafts, type Origin, type Version } from "./drafts";
import { type Edit, Editor, type Options as EditorOptions } from "./editor";
import { KINDS } from "./kinds";
import { language, say, words, write } from "./language";
import type { Bilingual } from "./protocol";

interface Options extends Omit<EditorOptions, "onChange"> {
  subject: "code" | "input";
  /** Versions that every puzzle's history starts with. */
  inherited: Version[];
  wayBack: Bilingual;
  /** There is no edit if the page changed it. */
  onChange: (edit?: Edit) => void;
}

const NOT_KEPT = say(
  "This browser does not let the page keep this text. Save a copy before you leave.",
  "이 브라우저에 내용을 저장하지 못했습니다. 페이지를 떠나기 전에 따로 복사해 두세요.",
);

export class Desk {
  readonly editor: Editor;
  readonly history = make("details", "history");
  /** It stands under the toolbar, and takes no room while it has nothing to say. */
  readonly notes: HTMLElement;
  #options: Options;
  #byPuzzle = new Map<string, Drafts>();
  #drafts!: Drafts;
  #restore: HTMLButtonElement;
  #warning = write(make("p", "warning"), NOT_KEPT);
  #versions = make("div", "versions");

  constructor(options: Options) {
    this.#options = options;
    this.editor = new Editor({ ...options, onChange: (edit) => this.#onEdit(edit) });
    this.#restore = write(
      button("restore", () => this.#goBack(this.#likeliest)),
      options.wayBack,
    );
    this.notes = make("div", "notes", this.#restore, this.#warning);
    this.history.append(make("summary", "", words("History", "기록")), this.#versions);
    this.history.addEventListener("toggle", () => this.#listVersions());
    this.history.addEventListener("keydown", ({ key }) => key === "Escape" && this.#closeHistory());
    addEventListener("click", ({ target }) => {
      if (!this.history.contains(target as Node)) this.history.open = false;
    });
  }

  get draft(): Draft {
    return this.#drafts.current;
  }

  setPuzzle(puzzle: string): void {
    const { subject, inherited } = this.#options;
    this.#drafts = this.#byPuzzle.get(puzzle) ?? new Drafts(`${puzzle}/${subject}`, inherited);
    this.#byPuzzle.set(puzzle, this.#drafts);
    this.editor.startAnew(this.draft.text);
    this.#tell(true);
  }

  replace(draft: Draft, origin: Origin): void {
    this.editor.load(draft.text);
    this.#tell(this.#drafts.replace({ ...draft, text: this.editor.text }, origin));
  }

  amend(changes: Omit<Draft, "text">): void {
    this.#tell(this.#drafts.amend(changes));
  }

  #onEdit(edit: Edit): void {
    const { text } = this.editor;
    const isKept = edit.isSweeping
      ? this.#drafts.replace({ ...this.draft, text }, "own")
      : this.#drafts.amend({ text });
    this.#tell(isKept, edit);
  }

  #tell(isKept: boolean, edit?: Edit): void {
    this.#warning.hidden = isKept;
    this.#restore.hidden = this.#drafts.current.origin === "own" || !this.#likeliest;
    this.#options.onChange(edit);
  }

  /** What one would most want back. */
  get #likeliest(): Version | undefined {
    const { others } = this.#drafts;
    return others.find(({ origin }) => origin === "own") ?? others[0];
  }

  #goBack(version: Version | undefined): void {
    if (version) this.replace(version, version.origin);
    this.#closeHistory();
  }

  #closeHistory(): void {
    this.history.open = false;
    this.history.querySelector("summary")?.focus();
  }

  #listVersions(): void {
    const present = new Set(this.draft.text.split("\n"));
    const entry = (version: Version) => {
      const { text, name, kind, time } = version;
      const lines = text.trim().split("\n");
      const size = say(`${lines.length} line(s)`, `${lines.length}줄`)[language];
      const when = time > 1 && new Date(time).toLocaleString(language);
      const facts = make(
        "small",
        "",
        [when, name ?? (kind && KINDS[kind].title), size].filter(Boolean).join(" · "),
      );
      // Versions tend to start alike.
      const first = Math.max(
        0,
        lines.findIndex((line) => !present.has(line)),
      );
      const start = make(
        "code",
        "",
        lines
          .slice(first, first + 9)
          .join(" ")
          .slice(0, 200),
      );
      return button("", () => this.#goBack(version), facts, start);
    };
    const entries = this.history.open ? this.#drafts.others.map(entry) : [];
    const none = say("There is no earlier version yet.", "아직 이전 기록이 없습니다.")[language];
    this.#versions.replaceChildren(...(entries.length > 0 ? entries : [make("p", "", none)]));
  }
}
