// Programs to start from, to try and to read. All wrong ones but one are right ones with a slip put in.

import atelierCpp from "../../examples/atelier/main.cpp";
import atelierJava from "../../examples/atelier/Main.java";
import atelierPython from "../../examples/atelier/main.py";
import ruinsCpp from "../../examples/ruins/main.cpp";
import ruinsJava from "../../examples/ruins/Main.java";
import ruinsPython from "../../examples/ruins/main.py";
import wrongRuins from "../../examples/wrong_ruins.py";
import { type Kind, KINDS } from "./kinds";
import { language, say } from "./language";

const YOUR_PART = say("Write your solution here.", "여기에 풀이를 작성하세요.");

/** It reads the input, and does no more. */
export function starter(puzzle: string, kind: Kind): string {
  return BUILD.starters[`${puzzle}/${KINDS[kind].file}`].replace(YOUR_PART.en, YOUR_PART[language]);
}

function spoilt(right: string, before: string, after: string): string {
  return right
    .replace(/A right solution to (\w+)\. .* explains it\./, "A deliberately wrong solution to $1.")
    .replace(before, after);
}

export const SOLUTIONS: Record<string, Partial<Record<Kind, string>>> = {
  ruins: { python: ruinsPython, java: ruinsJava, cpp: ruinsCpp },
  atelier: { python: atelierPython, java: atelierJava, cpp: atelierCpp },
};

export const WRONG: Record<string, Record<"python" | "cpp", string>> = {
  ruins: {
    python: wrongRuins,
    cpp: spoilt(ruinsCpp, "int y = 4; y >= 0; y--", "int y = 0; y < 5; y++"),
  },
  atelier: {
    python: spoilt(atelierPython, "first[:4]", "first[:1]"),
    cpp: spoilt(atelierCpp, "to.value > 9", "to.value > 10"),
  },
};
