// The statement and the lesson. Their HTML comes from the core, and holds nothing of the user's.

import type { Labels } from "../../src/present/page/data";
import { button, make } from "../../src/present/page/dom.js";
import { copyButton } from "../../src/present/page/report.js";
import { runOnButton } from "./controls";
import { SOLUTIONS } from "./examples";
import { type Kind, KINDS } from "./kinds";
import { language, say } from "./language";
import type { Puzzle } from "./protocol";

/** What can be done with a sample. */
export interface Host {
  run: (input: string) => void;
  explore: (input: string) => void;
}

export function statement(puzzle: Puzzle, labels: Labels, { run, explore }: Host): HTMLElement {
  const article = Object.assign(make("article", "article"), {
    innerHTML: puzzle.statement[language],
  });
  for (const sample of article.querySelectorAll<HTMLElement>(".block-input")) {
    const input = sample.textContent;
    const tools = make(
      "span",
      "sample-tools",
      copyButton(sample, labels),
      runOnButton(() => run(input)),
      button("steps", () => explore(input), say("See the steps", "과정 보기")[language]),
    );
    sample.previousElementSibling?.append(tools);
  }
  return article;
}

export function lesson(puzzle: Puzzle): HTMLElement {
  const title = puzzle.title[language];
  const heading = say(`How to solve ${title}`, `${title} 해설`)[language];
  const warning = say(
    "Spoiler: this page gives the solution away.",
    "스포일러: 이 글에는 풀이가 모두 나옵니다.",
  )[language];
  const solution = ([kind, text]: [string, string]) => {
    const { title } = KINDS[kind as Kind];
    const name = say(`A solution in ${title}`, `${title} 정답 코드`)[language];
    const code = Object.assign(make("pre", "", text), { tabIndex: 0 });
    return make("details", "", make("summary", "", name), code);
  };
  const article = make(
    "article",
    "article",
    make("h2", "", heading),
    make("p", "warning", warning),
  );
  article.insertAdjacentHTML("beforeend", puzzle.lesson[language]);
  article.append(...Object.entries(SOLUTIONS[puzzle.name]).map(solution));
  return article;
}
