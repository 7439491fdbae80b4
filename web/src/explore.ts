// The view that solves an input and replays it.

import type { Labels } from "../../src/present/page/data";
import { button, make } from "../../src/present/page/dom.js";
import { Player } from "../../src/present/page/player.js";
import { type Place, writeAddress } from "./address";
import { picker } from "./controls";
import type { Input } from "./input";
import { follow, language, say, words, write } from "./language";
import type { Bilingual, Exploration } from "./protocol";

/** Long enough for an error not to flash at each key. */
const PAUSE_MS = 300;
const MOST_LISTED_CASES = 200;
const COPY_LINK = say("Copy the link", "링크 복사");

export class ExploreView {
  readonly element: HTMLElement;
  #labels: Bilingual<Labels>;
  #input: Input;
  #place: Place = { puzzle: "", view: "explore" };
  #solving: AbortController | undefined;
  #timer: number | undefined;
  #areStepsWanted = false;

  #case = picker(words("Case to replay", "재생할 케이스"), () => {
    this.#place = { ...this.#place, case: this.#case[1].selectedIndex, step: undefined };
    void this.#solve();
  });
  #answer = Object.assign(make("output", "answer"), { id: "answer", tabIndex: 0 });
  #link = write(
    button("link", () => void this.#copyLink()),
    COPY_LINK,
  );
  #solved = make(
    "div",
    "solved",
    make("h2", "", words("Answer", "정답")),
    this.#answer,
    make("div", "toolbar", this.#case[0], this.#link),
  );
  #invitation = make(
    "p",
    "detail",
    words(
      "Give an input or load a sample, to see its answer and every step to it.",
      "입력을 넣거나 예제를 불러오면 정답과 그 과정을 단계별로 보여 줍니다.",
    ),
  );
  #pair = make("div", "pair", make("section", "card outcome", this.#solved, this.#invitation));
  #replay = make("section", "card replay");

  constructor(labels: Bilingual<Labels>, input: Input) {
    [this.#labels, this.#input] = [labels, input];
    this.element = make("div", "view explore", this.#pair, this.#replay);
    follow(() => void this.#solve());
  }

  /** Without an input, it shows the puzzle's draft. */
  open(place: Place): void {
    if (!this.#pair.contains(this.#input.element)) this.#pair.prepend(this.#input.element);
    if (place.input) this.#input.load(place.input);
    this.#place = place;
    this.#input.onChange = () => {
      this.#place = { puzzle: place.puzzle, view: "explore" };
      this.#solving?.abort();
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => void this.#solve(), PAUSE_MS);
    };
    this.#draw(null);
    void this.#solve();
  }

  /** Goes to the replay as soon as there is one. */
  showTheSteps(): void {
    this.#areStepsWanted = true;
  }

  async #copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      write(this.#link, say("Copied", "복사했습니다"));
    } catch {
      write(this.#link, say("Copy it from the address bar", "주소 표시줄에서 복사하세요"));
    }
  }

  #writeAddress(): void {
    const fits = writeAddress({ ...this.#place, input: this.#input.text });
    const label = fits ? COPY_LINK : say("Too long for a link", "링크에 담기에는 너무 깁니다");
    write(this.#link, label).disabled = !fits;
  }

  async #solve(): Promise<void> {
    clearTimeout(this.#timer);
    this.#solving?.abort();
    if (!this.element.isConnected) return;
    const { signal } = (this.#solving = new AbortController());
    this.#writeAddress();
    this.element.setAttribute("aria-busy", "true");
    const found = await this.#input.solve(this.#place.case ?? 0, signal);
    if (signal.aborted) return;
    this.#draw(found);
    this.element.removeAttribute("aria-busy");
    if (!this.#areStepsWanted) return;
    this.#areStepsWanted = false;
    this.#replay.querySelector<HTMLElement>(".player")?.focus({ preventScroll: true });
    this.#replay.scrollIntoView({ block: "start" });
  }

  #draw(found: Exploration | null): void {
    const { answers = [], replay } = found ?? {};
    this.#answer.textContent = answers.join("\n");
    [this.#solved.hidden, this.#invitation.hidden] = [answers.length === 0, answers.length > 0];
    const [label, select] = this.#case;
    const option = (_: string, index: number) =>
      new Option(String(index + 1), "", false, index === this.#place.case);
    select.replaceChildren(...answers.slice(0, MOST_LISTED_CASES).map(option));
    label.hidden = answers.length < 2;

    const onStep = (step: number) => {
      this.#place = { ...this.#place, step };
      this.#writeAddress();
    };
    const host = { step: this.#place.step ?? null, onStep };
    this.#replay.hidden = !replay;
    this.#replay.replaceChildren(
      replay ? new Player(replay, this.#labels[language], host).element : "",
    );
  }
}
