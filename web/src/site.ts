// The puzzles and the views, and which of them the address names.

import { button, make } from "../../src/present/page/dom.js";
import { type Place, pushAddress, readAddress, type View, writeAddress } from "./address";
import { lesson, statement } from "./articles";
import { CheckView } from "./check";
import { ExploreView } from "./explore";
import { Input } from "./input";
import { follow, language, say, words, write } from "./language";
import type { Bilingual, Description, Puzzle } from "./protocol";
import { everyTab } from "./storage";

const VIEWS: Record<View, Bilingual> = {
  problem: say("Problem", "문제"),
  check: say("Check a solution", "풀이 검사"),
  explore: say("Explore an input", "입력 살펴보기"),
  lesson: say("Lesson (spoiler)", "해설 (스포일러)"),
};

export class Site {
  #description: Description;
  #puzzle: Puzzle | undefined;
  #view: View = "check";
  #input: Input;
  #check: CheckView;
  #explore: ExploreView;
  #radios: HTMLInputElement[];
  #tabs: HTMLButtonElement[];
  #reading = make("div", "card reading");
  #stage = make("div", "");

  constructor(description: Description, main: HTMLElement) {
    const { puzzles, labels } = (this.#description = description);
    const goTo = (puzzle: string) => this.#navigate({ puzzle });
    const input = (this.#input = new Input(goTo));
    this.#check = new CheckView({ labels, input, puzzles: puzzles.map(({ name }) => name), goTo });
    this.#explore = new ExploreView(labels, input);
    this.#tabs = (Object.keys(VIEWS) as View[]).map((view) =>
      Object.assign(
        write(
          button("tab", () => this.#navigate({ view })),
          VIEWS[view],
        ),
        { value: view },
      ),
    );
    this.#radios = puzzles.map(({ name }) =>
      Object.assign(make("input", ""), {
        type: "radio",
        name: "puzzle",
        value: name,
        onchange: () => goTo(name),
      }),
    );
    const card = ({ name, title, origin }: Puzzle, index: number) => {
      const names = [write(make("span", "title"), title), write(make("span", "origin"), origin)];
      return make("label", "", this.#radios[index], make("b", "", name), ...names);
    };
    const legend = make("legend", "unseen", words("Puzzle", "문제 선택"));
    const choice = make("fieldset", "puzzles", legend, ...puzzles.map(card));
    main.append(choice, make("nav", "views", ...this.#tabs), this.#stage);

    follow(() => this.#drawArticle());
    this.#show(this.#firstPlace());
    addEventListener("hashchange", () => this.#show(readAddress()));
  }

  /** A file that was dropped anywhere but on an editor. */
  open(file: File): void {
    if (this.#view === "explore") return void this.#input.open(file);
    this.#navigate({ view: "check" });
    void this.#check.source.open(file);
  }

  #firstPlace(): Place {
    const place = readAddress();
    const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // The address follows the typing only after a pause, so the draft may be newer.
    if (entry?.type === "reload" && Input.isKeptFor(place.puzzle)) return { ...place, input: "" };
    // A phone has no room for the statement beside the editor.
    const isNewOnAPhone = !everyTab.recall("puzzle") && !matchMedia("(min-width: 64rem)").matches;
    return !place.puzzle && isNewOnAPhone ? { ...place, view: "problem" } : place;
  }

  #navigate(change: Partial<Place>): void {
    const [puzzle, view] = [this.#puzzle?.name ?? "", this.#view];
    const place = { puzzle, view, ...change };
    if (place.puzzle === puzzle && place.view === view) return;
    // Nobody has asked for the other puzzle's solution.
    if (view === "lesson" && place.puzzle !== puzzle) place.view = "problem";
    pushAddress(place);
    this.#show(place);
  }

  #show(place: Place): void {
    const { puzzles } = this.#description;
    const find = (name: string | null) => puzzles.find((each) => each.name === name);
    const puzzle = find(place.puzzle) ?? find(everyTab.recall("puzzle")) ?? puzzles[0];
    const view = find(place.puzzle) || place.view !== "explore" ? place.view : "check";
    const { element } = { check: this.#check, explore: this.#explore }[view as string] ?? {
      element: this.#reading,
    };
    if (!element.isConnected) this.#stage.replaceChildren(element);
    if (puzzle !== this.#puzzle) {
      everyTab.keep("puzzle", puzzle.name);
      this.#input.setPuzzle(puzzle);
      this.#check.setPuzzle(puzzle.name);
    }
    [this.#puzzle, this.#view] = [puzzle, view];
    this.#radios.forEach((radio) => (radio.checked = radio.value === puzzle.name));
    this.#tabs.forEach((tab) => tab.setAttribute("aria-pressed", String(tab.value === view)));
    this.#drawArticle();
    if (view === "explore") return this.#explore.open(place);
    if (view === "check") this.#check.open();
    writeAddress({ puzzle: puzzle.name, view });
  }

  #drawArticle(): void {
    const [puzzle, view] = [this.#puzzle, this.#view];
    if (!puzzle || view === "explore") return;
    if (view === "lesson") return this.#reading.replaceChildren(lesson(puzzle));
    const article = statement(puzzle, this.#description.labels[language], {
      run: (input) => {
        this.#navigate({ view: "check" });
        void this.#check.runOn(input);
      },
      explore: (input) => {
        this.#navigate({ view: "explore", input });
        this.#explore.showTheSteps();
      },
    });
    (view === "check" ? this.#check.aside : this.#reading).replaceChildren(article);
  }
}
