// The view that checks a solution, or runs it on one input.

import type { Labels } from "../../src/present/page/data";
import { button, make } from "../../src/present/page/dom.js";
import { Actions } from "./actions";
import { NOTHING, picker } from "./controls";
import { FixCard } from "./fix";
import type { Input } from "./input";
import { javaAdvice } from "./java";
import { findFix, judge, type Progress } from "./judge";
import { follow, say, words, write } from "./language";
import type { Bilingual } from "./protocol";
import { LEVELS, type Result, ResultPane } from "./result";
import { Source } from "./source";
import { everyTab } from "./storage";

/** Each case of a run comes with a replay. */
const MOST_RUN_CASES = 20;
/** A run shows at least its output. */
const LEAST_RUN_LEVEL = 1;

export interface Host {
  labels: Bilingual<Labels>;
  input: Input;
  puzzles: string[];
  goTo: (puzzle: string) => void;
}

export class CheckView {
  readonly element: HTMLElement;
  /** The place for the statement. */
  readonly aside = Object.assign(make("div", "beside"), { tabIndex: 0 });
  readonly source: Source;
  #host: Host;
  #puzzle = "";
  #checked: ResultPane;
  #ran: ResultPane;
  #fix: FixCard;

  #actions = new Actions(
    [
      button("primary", () => void this.#check(), words("Check", "검사하기")),
      button("run", () => void this.#run(), words("Run", "실행")),
    ],
    () => this.#refresh(),
  );
  #level = picker(words("Hints", "힌트 범위"), () => this.#chooseLevel());
  #java = javaAdvice();
  #drawer = make("details", "drawer", make("summary", "", words("Input for Run", "실행할 입력")));
  #elsewhere = make("div", "card toolbar elsewhere");

  constructor(host: Host) {
    this.#host = host;
    this.source = new Source({
      alert: this.#actions.alert,
      onChange: () => this.#onEdit(),
      onSubmit: () => void this.#check(),
    });
    const { desk, editor, toolbar } = this.source;
    const paneHost = {
      labels: host.labels,
      goToLine: (line: number) => editor.goTo({ line }),
      onLevel: (pane: ResultPane) => this.#mark(pane),
    };
    this.#ran = new ResultPane("ran", paneHost);
    this.#checked = new ResultPane("checked", {
      ...paneHost,
      run: (input) => void this.runOn(input),
    });
    this.#fix = new FixCard(editor, () => void this.#findFix());

    const chosen = LEVELS.findIndex(({ id }) => id === everyTab.recall("reveal"));
    this.#level[1].append(...LEVELS.map(({ id, title }) => write(new Option("", id), title)));
    this.#level[1].selectedIndex = chosen < 0 ? LEVELS.length - 1 : chosen;
    const skip = button(
      "skip",
      () => editor.focus(),
      words("Skip to the editor", "편집기로 건너뛰기"),
    );
    const work = make(
      "div",
      "work",
      make(
        "section",
        "desk",
        toolbar,
        desk.notes,
        this.#java[0],
        editor.element,
        this.#actions.element,
      ),
      make("div", "options", this.#level[0], this.#drawer),
    );
    this.element = make(
      "div",
      "view check",
      make("div", "bench", skip, this.aside, work),
      this.#ran.element,
      this.#elsewhere,
      this.#checked.element,
      this.#fix.element,
    );
    follow(() => [this.#ran, this.#checked, this.#fix].forEach((part) => part.draw()));
  }

  open(): void {
    this.#drawer.append(this.#host.input.element);
    this.#host.input.onChange = () => undefined;
  }

  setPuzzle(puzzle: string): void {
    this.#puzzle = puzzle;
    this.#actions.stop();
    [this.#ran, this.#checked].forEach((pane) => pane.setPuzzle(puzzle));
    this.source.setPuzzle(puzzle);
    this.#offerHelp();
    this.#mark(this.#checked);
  }

  async runOn(input: string): Promise<void> {
    this.#host.input.load(input);
    await this.#run();
  }

  #onEdit(): void {
    const { kind, editor } = this.source;
    const [advice, command] = this.#java;
    const isNews = kind === "java" && advice.hidden;
    advice.hidden = kind !== "java";
    command.textContent = `rotagrid check ${this.#puzzle} Main.java`;
    if (isNews) advice.scrollIntoView({ block: "nearest" });
    editor.mark([]);
    this.#actions.reset(kind);
    this.#refresh();
  }

  #isCurrent(result: Result | null): boolean {
    const { kind, editor } = this.source;
    return (
      result?.request.text === editor.text.toWellFormed() && result.request.source_language === kind
    );
  }

  #refresh(): void {
    [this.#ran, this.#checked].forEach((pane) => pane.setStale(!this.#isCurrent(pane.result)));
    this.#fix.refresh(this.#actions.isRunning, this.#checked.isWhole);
  }

  #mark({ outline, result }: ResultPane): void {
    const lines = this.#isCurrent(result) ? (outline?.marked_lines ?? []) : [];
    this.source.editor.mark(lines.map((line) => ({ line })));
    if (lines.length > 0) this.source.editor.reveal({ line: lines[0] });
    this.#refresh();
  }

  #chooseLevel(): void {
    const { value, selectedIndex } = this.#level[1];
    everyTab.keep("reveal", value);
    this.#ran.setLevel(Math.max(selectedIndex, LEAST_RUN_LEVEL));
    this.#checked.setLevel(selectedIndex);
  }

  /** Nothing, if there is no program that this page can run. */
  #request(): Result["request"] | null {
    const { kind, name, editor } = this.source;
    if (kind === "java" || this.#actions.isRunning) return null;
    const text = editor.text.toWellFormed();
    if (text.trim()) return { puzzle: this.#puzzle, source_language: kind, name, text };
    write(
      this.#actions.alert,
      say(
        "There is no code yet. Paste yours, or begin with the starter code.",
        "아직 코드가 없습니다. 코드를 붙여 넣거나 시작 코드를 불러오세요.",
      ),
    );
    return null;
  }

  async #check(): Promise<void> {
    const request = this.#request();
    if (!request) return;
    [this.#ran, this.#checked].forEach((pane) => pane.show(null));
    this.#offerHelp();
    await this.#actions.perform(async (signal, show) => {
      const result = await this.#judge(request, null, signal, show);
      const status = this.#present(this.#checked, result, this.#level[1].selectedIndex);
      this.#offerHelp();
      return status;
    });
  }

  async #run(): Promise<void> {
    const [request, { input }] = [this.#request(), this.#host];
    if (!input.text.trim()) input.loadSample(0);
    this.#drawer.open = true;
    this.#actions.element.scrollIntoView({ block: "nearest" });
    if (!request) return;
    this.#ran.show(null);
    await this.#actions.perform(async (signal, show) => {
      const [text, found] = [input.text.toWellFormed(), await input.solve(0, signal)];
      signal.throwIfAborted();
      if (!found) return NOTHING;
      if (found.problem || found.warnings.length > 0) {
        input.element.scrollIntoView({ block: "nearest" });
        return say("The input breaks the problem's rules.", "입력이 문제의 조건에 맞지 않습니다.");
      }
      if (found.answers.length > MOST_RUN_CASES) {
        return say(
          `Run takes at most ${MOST_RUN_CASES} cases.`,
          `케이스는 한 번에 ${MOST_RUN_CASES}개까지 실행할 수 있습니다.`,
        );
      }
      const level = Math.max(this.#level[1].selectedIndex, LEAST_RUN_LEVEL);
      return this.#present(this.#ran, await this.#judge(request, text, signal, show), level);
    });
  }

  /** Code that was taken for C, and builds only as C++, is C++. */
  async #judge(
    request: Result["request"],
    input: string | null,
    signal: AbortSignal,
    show: (progress: Progress) => void,
  ): Promise<Result> {
    const { mayBeCpp } = this.source;
    const first = { request, report: await judge(request, input, signal, show) };
    if (!mayBeCpp || first.report.verdict !== "compile-error") return first;
    const asCpp = { ...request, source_language: "cpp", name: "main.cpp" } as const;
    const report = await judge(asCpp, input, signal, show);
    if (report.verdict === "compile-error") return first;
    if (this.#isCurrent(first)) this.source.setKind("cpp");
    return { request: asCpp, report };
  }

  /** Returns the status. One who has typed on meanwhile keeps the editor in view, and gets none. */
  #present(pane: ResultPane, result: Result, level: number): Bilingual {
    pane.show(result, level);
    if (!this.#isCurrent(result)) return NOTHING;
    if (this.#actions.element.contains(document.activeElement)) pane.element.focus();
    pane.element.scrollIntoView({ block: "start" });
    const [{ en, ko }] = result.report.outlines.slice(level);
    return say(en.verdict, ko.verdict);
  }

  /** What else to try, after a check. */
  #offerHelp(): void {
    const { report, request } = this.#checked.result ?? {};
    this.#fix.offer(report?.offers_a_fix && request ? request.text : null);
    const move = (puzzle: string) => {
      const { draft } = this.source.desk;
      this.#host.goTo(puzzle);
      this.source.desk.replace(draft, "own");
      void this.#check();
    };
    const others = this.#host.puzzles.filter((puzzle) => puzzle !== this.#puzzle);
    this.#elsewhere.hidden = !report?.passes_nothing;
    this.#elsewhere.replaceChildren(
      words(
        `It passed no test group of ${this.#puzzle}. Is it for another puzzle?`,
        `${this.#puzzle} 문제의 테스트 그룹을 하나도 통과하지 못했습니다. 다른 문제의 풀이인가요?`,
      ),
      ...others.map((name) =>
        button("", () => move(name), words(`Check it as ${name}`, `${name} 풀이로 검사하기`)),
      ),
    );
  }

  async #findFix(): Promise<void> {
    const request = this.#checked.result?.request;
    if (!request) return;
    await this.#actions.perform(async (signal, show) => {
      const fix = await findFix(request, signal, show);
      this.#fix.show(fix);
      return say(fix.outlines.en.title, fix.outlines.ko.title);
    });
  }
}
