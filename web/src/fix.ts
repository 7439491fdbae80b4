// The card under a report that searches for a fix, shows it, and applies it.

import { button, make, prose } from "../../src/present/page/dom.js";
import type { Editor } from "./editor";
import { language, words } from "./language";
import type { DiffRow, Fix } from "./protocol";

const TAGS = { " ": "span", "-": "del", "+": "ins" } as const;

export class FixCard {
  readonly element: HTMLElement;
  #editor: Editor;
  /** The text that the report is about, if a fix can be searched for. */
  #original: string | null = null;
  #fix: Fix | null = null;

  #find: HTMLButtonElement;
  #offer: HTMLElement;
  #found = make("div", "found");
  #apply = button("apply", () => this.#put(this.#fix?.text), words("Apply", "적용하기"));
  #undo = button("", () => this.#put(this.#original), words("Undo", "되돌리기"));

  constructor(editor: Editor, search: () => void) {
    this.#editor = editor;
    this.#find = button("", search, words("Find a fix", "고칠 방법 찾기"));
    const hint = words(
      "Still stuck? rotagrid can search for a small edit that makes your code pass.",
      "그래도 막히나요? 내 코드를 통과하게 만드는 작은 수정을 찾아볼 수 있습니다.",
    );
    this.#offer = make("div", "toolbar", this.#find, hint);
    this.#found.tabIndex = -1;
    this.element = make("section", "card fix", this.#offer, this.#found, this.#apply, this.#undo);
  }

  offer(original: string | null): void {
    [this.#original, this.#fix] = [original, null];
    this.draw();
  }

  show(fix: Fix): void {
    this.#fix = fix;
    this.draw();
    this.#found.focus();
  }

  draw(): void {
    const outline = this.#fix?.outlines[language];
    if (!outline) return this.#found.replaceChildren();
    const edits = outline.edits.map(([place, does]) => make("li", "", `${place} `, ...prose(does)));
    this.#found.replaceChildren(
      make("h3", "", outline.title),
      ...(edits.length > 0 ? [make("ul", "", ...edits)] : []),
      ...outline.hunks.map(drawHunk),
      make("p", "", outline.conclusion),
    );
  }

  /** Neither button may overwrite what was typed since. */
  refresh(isRunning: boolean, isAllowed: boolean): void {
    const { text } = this.#editor;
    this.element.hidden = this.#original === null || !isAllowed;
    this.#offer.hidden = this.#fix !== null;
    this.#find.disabled = isRunning || text !== this.#original;
    this.#undo.hidden = text !== this.#fix?.text;
    this.#apply.hidden = !this.#fix?.text || !this.#undo.hidden;
    this.#apply.disabled = text !== this.#original;
  }

  #put(text: string | null | undefined): void {
    if (!text) return;
    this.#editor.text = text;
    this.refresh(false, true);
    (this.#undo.hidden ? this.#apply : this.#undo).focus();
  }
}

function drawHunk(rows: DiffRow[]): HTMLElement {
  const digits = Math.max(...rows.map(({ number }) => String(number ?? "").length));
  const draw = ({ number, sign, text }: DiffRow) =>
    make(TAGS[sign], "", `${String(number ?? "").padStart(digits)} ${sign} ${text}\n`);
  const hunk = make("pre", "diff", ...rows.map(draw));
  // It may scroll sideways, which a keyboard must be able to do.
  hunk.tabIndex = 0;
  return hunk;
}
