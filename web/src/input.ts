// The learner's input, and what is wrong with it. It is run in one view, and replayed in another.

import { button, make, prose } from "../../src/present/page/dom.js";
import { alertLine, fileButton, NOTHING, picker, readText, unexpected } from "./controls";
import { ask } from "./core";
import { Desk } from "./desk";
import { Drafts } from "./drafts";
import { follow, language, say, words, write } from "./language";
import type { Exploration, Problem, Puzzle } from "./protocol";

export class Input {
  readonly element: HTMLElement;
  onChange = (): void => undefined;
  #desk: Desk;
  #puzzle!: Puzzle;
  #goTo: (puzzle: string) => void;
  /** The puzzle that the text was found to be for, if it is another. */
  #belongsTo: string | null = null;

  #alert = alertLine();
  #family = picker(words("Kind of input", "입력 유형"));
  #remarks = make("div", "remarks");

  constructor(goTo: (puzzle: string) => void) {
    this.#goTo = goTo;
    const open = (file: File) => void this.open(file);
    this.#desk = new Desk({
      subject: "input",
      inherited: [],
      label: say("The input", "입력"),
      hint: say("Write or paste an input here.", "여기에 입력을 쓰거나 붙여 넣으세요."),
      wayBack: say("Bring back my earlier input", "이전 입력 되돌리기"),
      onChange: () => {
        this.#belongsTo = null;
        if (!this.element.closest(".explore")) this.#remarks.replaceChildren();
        this.onChange();
      },
      onFile: open,
    });
    const sample = (number: number) =>
      button(
        "sample",
        () => this.loadSample(number - 1),
        words(`Sample ${number}`, `예제 ${number}`),
      );
    const toolbar = make(
      "div",
      "toolbar",
      sample(1),
      sample(2),
      fileButton(open),
      button("clear", () => this.load(""), words("Clear", "지우기")),
      this.#desk.history,
    );
    const generate = button("generate", () => void this.#generate(), words("Generate", "만들기"));
    this.#remarks.setAttribute("aria-live", "polite");
    this.element = make(
      "section",
      "desk input-desk",
      toolbar,
      this.#desk.notes,
      this.#desk.editor.element,
      make("div", "toolbar", this.#family[0], generate),
      this.#remarks,
      this.#alert,
    );
    follow(() => this.#listFamilies());
  }

  /** Whether this tab has an input for the puzzle. */
  static isKeptFor(puzzle: string): boolean {
    return new Drafts(`${puzzle}/input`, []).current.text !== "";
  }

  get text(): string {
    return this.#desk.draft.text;
  }

  /** An input that is this puzzle's comes along. */
  setPuzzle(puzzle: Puzzle): void {
    const stray = this.#belongsTo === puzzle.name ? this.text : null;
    this.#puzzle = puzzle;
    this.#family[1].replaceChildren();
    this.#listFamilies();
    this.#desk.setPuzzle(puzzle.name);
    if (stray) this.#desk.replace({ text: stray }, "own");
  }

  load(text: string): void {
    if (text !== this.text) this.#desk.replace({ text }, "loaded");
  }

  loadSample(index: number): void {
    this.load(this.#puzzle.samples[index]);
  }

  async open(file: File): Promise<void> {
    const text = await readText(file, this.#alert);
    if (text !== null) this.load(text);
  }

  /** Solves it, and shows what is wrong with it. Nothing, if it was stopped or the page failed. */
  async solve(replayed: number, signal: AbortSignal): Promise<Exploration | null> {
    const request = { puzzle: this.#puzzle.name, text: this.text.toWellFormed(), language };
    try {
      const found = this.text.trim()
        ? await ask("explore", { ...request, case: replayed }, signal)
        : { answers: [], warnings: [], problem: null, replay: null };
      this.#showRemarks(found);
      write(this.#alert, NOTHING);
      return found;
    } catch (error) {
      if (!signal.aborted) write(this.#alert, unexpected(error));
      return null;
    }
  }

  #listFamilies(): void {
    const [, select] = this.#family;
    const chosen = select.value;
    const option = ([name, title]: Puzzle["families"][number]) =>
      new Option(title[language], name, false, name === chosen);
    select.replaceChildren(...(this.#puzzle?.families.map(option) ?? []));
  }

  async #generate(): Promise<void> {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const puzzle = this.#puzzle.name;
    try {
      const text = await ask("generate", { puzzle, family: this.#family[1].value, seed });
      if (puzzle === this.#puzzle.name) this.load(text);
    } catch (error) {
      write(this.#alert, unexpected(error));
    }
  }

  #showRemarks({ warnings, problem }: Exploration): void {
    const { editor } = this.#desk;
    this.#belongsTo = problem?.puzzle ?? null;
    this.#remarks.replaceChildren(
      ...warnings.map((warning) => make("p", "warning", ...prose(warning))),
      ...(problem ? [this.#drawProblem(problem)] : []),
    );
    const { line, column } = problem ?? {};
    editor.mark(line ? [{ line, column }] : []);
    if (line && !editor.isBeingTypedIn) editor.reveal({ line, column });
  }

  #drawProblem({ what, fix, line, column, puzzle }: Problem): HTMLElement {
    const where = say(`Line ${line}, column ${column}`, `${line}번째 줄 ${column}번째 글자`);
    const there = say(`Open it as ${puzzle}`, `${puzzle} 입력으로 열기`);
    const action = puzzle
      ? button("place", () => this.#goTo(puzzle), there[language])
      : line
        ? button("place", () => this.#desk.editor.goTo({ line, column }), where[language])
        : null;
    const advice = make("p", "", ...prose(fix ?? ""));
    return make("div", "problem", make("p", "what", ...prose(what)), advice, action);
  }
}
