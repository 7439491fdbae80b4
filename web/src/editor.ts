// A code editor that takes dropped files, and marks the lines that a report blames.

import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

import { follow, language } from "./language";
import type { Bilingual } from "./protocol";

export interface Spot {
  line: number;
  /** In characters, from 1. */
  column?: number | null;
}

export interface Edit {
  isPasted: boolean;
  /** Whether it took away much of the text, or filled an empty editor. */
  isSweeping: boolean;
}

export interface Options {
  label: Bilingual;
  hint: Bilingual;
  onChange: (edit: Edit) => void;
  onFile: (file: File) => void;
  onSubmit?: () => void;
}

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], class: "token-keyword" },
  { tag: tags.comment, class: "token-comment" },
  { tag: [tags.string, tags.character], class: "token-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "token-number" },
  { tag: [tags.typeName, tags.function(tags.definition(tags.variableName))], class: "token-name" },
]);

const KOREAN_PHRASES = {
  Find: "찾기",
  Replace: "바꾸기",
  next: "다음",
  previous: "이전",
  all: "모두",
  "match case": "대소문자 구분",
  regexp: "정규식",
  "by word": "단어 단위",
  replace: "바꾸기",
  "replace all": "모두 바꾸기",
  close: "닫기",
  "Go to line": "줄로 이동",
  go: "이동",
  "Fold line": "접기",
  "Unfold line": "펼치기",
  Completions: "자동 완성",
};

/** A deletion of this many characters is sweeping, and so is one of half the text. */
const MANY_CHARACTERS = 200;
/** Marks a change that the page made, and needs no word of. */
const loaded = Annotation.define<true>();

function editOf({ changes, startState, transactions }: ViewUpdate): Edit {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  const { length } = startState.doc;
  const isPasted = transactions.some((each) => each.isUserEvent("input.paste"));
  const isMost = 2 * removed >= length && (isPasted || removed > 2 || length === 0);
  return { isPasted, isSweeping: isMost || removed >= MANY_CHARACTERS };
}

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (set, change) =>
    change.effects.find((effect) => effect.is(setMarks))?.value ?? set.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view = new EditorView();
  #options: Options;
  #syntax = new Compartment();
  #wording = new Compartment();
  #isBeingTypedIn = false;

  constructor(options: Options) {
    this.#options = options;
    const onDrop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      options.onFile(file);
    };
    this.element.addEventListener("drop", onDrop, { capture: true });
    follow(() => this.#view.dispatch({ effects: this.#wording.reconfigure(this.#words()) }));
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** Whether its last change was made at the cursor, where the learner is still looking. */
  get isBeingTypedIn(): boolean {
    return this.#isBeingTypedIn && this.#view.hasFocus;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** It counts as an edit of the learner's. */
  set text(text: string) {
    this.#put(text, []);
  }

  load(text: string): void {
    this.#put(text, [loaded.of(true)]);
  }

  /** Undo cannot go back beyond this. */
  startAnew(doc: string): void {
    const { onSubmit } = this.#options;
    const submit = () => {
      onSubmit?.();
      return onSubmit !== undefined;
    };
    const extensions = [
      keymap.of([{ key: "Mod-Enter", run: submit }, ...(onSubmit ? [indentWithTab] : [])]),
      basicSetup,
      indentUnit.of("    "),
      syntaxHighlighting(COLOURS),
      marks,
      this.#syntax.of([]),
      this.#wording.of(this.#words()),
      EditorView.updateListener.of((update) => this.#onUpdate(update)),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  setSyntax(syntax: Extension): void {
    if (this.#syntax.get(this.#view.state) === syntax) return;
    this.#view.dispatch({ effects: this.#syntax.reconfigure(syntax) });
  }

  mark(spots: Spot[]): void {
    const { state } = this.#view;
    if (spots.length === 0 && !state.field(marks, false)?.size) return;
    const ranges = spots.flatMap((spot) => {
      const at = this.#offsetOf(spot);
      const { from, text } = state.doc.lineAt(at);
      const word = spot.column ? /^\S+/.exec(text.slice(at - from))?.[0] : undefined;
      const whole = Decoration.line({ class: "blamed" }).range(from);
      const culprit = Decoration.mark({ class: "culprit" });
      return word ? [whole, culprit.range(at, at + word.length)] : [whole];
    });
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
  }

  /** Scrolls the editor to the spot, and leaves the page where it is. */
  reveal(spot: Spot): void {
    const { scrollDOM, defaultCharacterWidth } = this.#view;
    const { top } = this.#view.lineBlockAt(this.#offsetOf(spot));
    const left = (spot.column ?? 0) * defaultCharacterWidth;
    scrollDOM.scrollTo(left - scrollDOM.clientWidth / 2, top - scrollDOM.clientHeight / 2);
  }

  focus(): void {
    this.#view.focus();
  }

  goTo(spot: Spot): void {
    const anchor = this.#offsetOf(spot);
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.#view.focus();
  }

  #offsetOf({ line, column }: Spot): number {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    return from + [...text].slice(0, (column ?? 1) - 1).join("").length;
  }

  #words(): Extension {
    const { label, hint } = this.#options;
    return [
      EditorView.contentAttributes.of({ "aria-label": label[language], tabindex: "0" }),
      EditorState.phrases.of(language === "ko" ? KOREAN_PHRASES : {}),
      placeholder(hint[language]),
    ];
  }

  #put(insert: string, annotations: Annotation<true>[]): void {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert },
      effects: setMarks.of(Decoration.none),
      selection: { anchor: 0 },
      annotations,
    });
    this.#view.scrollDOM.scrollTop = 0;
  }

  #onUpdate(update: ViewUpdate): void {
    if (!update.docChanged) return;
    const edit = update.transactions.some((each) => each.annotation(loaded))
      ? null
      : editOf(update);
    this.#isBeingTypedIn = edit !== null && !edit.isPasted;
    if (edit) this.#options.onChange(edit);
  }
}
