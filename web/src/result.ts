// A report, shown as far as the learner has asked for. It survives a reload.

import type { Labels, Outline } from "../../src/present/page/data";
import { button, make } from "../../src/present/page/dom.js";
import { drawReport, type Position } from "../../src/present/page/report.js";
import { runOnButton } from "./controls";
import { language, say, words } from "./language";
import type { Bilingual, Report, Requests } from "./protocol";
import { keepInThisTab, thisTab } from "./storage";

/** In the order of a report's outlines. `step` is the button that leads to it. */
export const LEVELS = [
  { id: "verdict", title: say("The verdict only", "채점 결과만"), step: say("", "") },
  {
    id: "input",
    title: say("Up to a counterexample", "반례까지"),
    step: say("Hint: show a counterexample", "힌트: 반례 보기"),
  },
  {
    id: "cause",
    title: say("Up to the cause", "원인까지"),
    step: say("Hint: show where it goes wrong", "힌트: 어디서 틀리는지 보기"),
  },
  {
    id: "all",
    title: say("Everything", "전부"),
    step: say("Hint: show the lines to look at", "힌트: 살펴볼 코드 보기"),
  },
];

export interface Result {
  report: Report;
  request: Requests["check"][0];
}

interface Host {
  labels: Bilingual<Labels>;
  goToLine: (line: number) => void;
  run?: (input: string) => void;
  onLevel: (pane: ResultPane) => void;
}

export class ResultPane {
  readonly element: HTMLElement;
  #name: string;
  #key = "";
  #host: Host;
  #result: Result | null = null;
  #view: { level: number; position: Position } = { level: 0, position: { failure: 0, step: null } };
  #stale = make(
    "p",
    "notice stale",
    words("You have changed the code since this report.", "이 결과가 나온 뒤에 코드를 고쳤습니다."),
  );
  #body = make("div", "result");

  constructor(name: string, host: Host) {
    [this.#name, this.#host] = [name, host];
    this.element = make("div", `pane ${name}`, this.#stale, this.#body);
    this.element.tabIndex = -1;
  }

  get result(): Result | null {
    return this.#result;
  }

  get outline(): Outline | undefined {
    return this.#result?.report.outlines[this.#view.level][language];
  }

  /** It is asked at every key, and comparing the levels again would be slow. */
  get isWhole(): boolean {
    return this.#body.querySelector(".hint") === null;
  }

  /** Shows that puzzle's last result. One that another release made may have another shape. */
  setPuzzle(puzzle: string): void {
    this.#key = `${this.#name}/${puzzle}/${BUILD.core}`;
    const view = thisTab.recallJson(`${this.#key}/view`);
    this.#result = view ? ((thisTab.recallJson(this.#key) ?? null) as Result | null) : null;
    Object.assign(this.#view, view);
    this.draw();
  }

  show(result: Result | null, level = 0): void {
    [this.#result, this.#view.position] = [result, { failure: 0, step: null }];
    keepInThisTab(this.#key, result);
    this.setLevel(level);
  }

  setLevel(level: number): void {
    // A right program has nothing to give away.
    this.#view.level = this.#result?.report.verdict === "accepted" ? LEVELS.length - 1 : level;
    this.#keepTheView();
    this.draw();
    this.#host.onLevel(this);
  }

  setStale(isStale: boolean): void {
    this.#stale.hidden = !isStale;
  }

  draw(): void {
    const [{ outline }, next, { labels, goToLine, run }] = [this, this.#nextLevel, this.#host];
    this.element.hidden = !outline;
    this.#body.dataset.verdict = this.#result?.report.verdict ?? "";
    if (!outline) return this.#body.replaceChildren();
    const onMove = (position: Position) => {
      this.#view.position = position;
      this.#keepTheView();
    };
    const runButton = run && ((input: string) => runOnButton(() => run(input)));
    const { position } = this.#view;
    const report = drawReport(outline, labels[language], { position, onMove, goToLine, runButton });
    // It comes last, so that one hint is read before the next is taken.
    if (next !== undefined)
      report.append(button("hint", () => this.#takeHint(next), LEVELS[next].step[language]));
    this.#body.replaceChildren(report);
  }

  /** The next that adds something. */
  get #nextLevel(): number | undefined {
    const texts = this.#result?.report.outlines.map(({ en }) => JSON.stringify(en)) ?? [];
    const { level } = this.#view;
    const next = texts.findIndex((text, at) => at > level && text !== texts[level]);
    return next < 0 ? undefined : next;
  }

  #takeHint(level: number): void {
    const cards = () => [...this.#body.querySelectorAll<HTMLElement>(".card")];
    const known = cards().map((card) => card.textContent);
    this.setLevel(level);
    const news = cards().find((card) => !known.includes(card.textContent)) ?? this.element;
    Object.assign(news, { tabIndex: -1 }).focus({ preventScroll: true });
    news.scrollIntoView({ block: "start" });
  }

  #keepTheView(): void {
    keepInThisTab(`${this.#key}/view`, this.#view);
  }
}
