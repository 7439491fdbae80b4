// The languages that a learner writes in, and how to tell them apart.

import type { SourceLanguage } from "./protocol";

export type Kind = SourceLanguage | "java";

export const KINDS: Record<Kind, { title: string; file: string; ending: RegExp }> = {
  python: { title: "Python", file: "main.py", ending: /\.(py|ipynb)$/i },
  cpp: { title: "C++", file: "main.cpp", ending: /\.(cpp|cc|cxx|c\+\+)$/i },
  c: { title: "C", file: "main.c", ending: /\.c$/i },
  java: { title: "Java", file: "Main.java", ending: /\.java$/i },
};
export const ALL_KINDS = Object.keys(KINDS) as Kind[];

/** The first that matches counts. Python is last, since any language may have an `input()`. */
const SIGNS: [Kind, RegExp][] = [
  [
    "java",
    /\bvoid\s+main\s*\(\s*(final\s+)?String\b|^\s*import\s+java\.|\bSystem\.out\b|\bIO\.print/m,
  ],
  ["cpp", /^\s*#\s*include\s*[<"](\w+|bits\/.*)[>"]|\busing\s+namespace\b|\bstd::/m],
  ["c", /^\s*#\s*include\s*[<"]\w+\.h[>"]|^\s*int\s+main\s*\(/m],
  ["python", /^\s*def \w+\(.*:|\binput\(\)|\bsys\.stdin\b/m],
];

export function isKind(name: unknown): name is Kind {
  return ALL_KINDS.includes(name as Kind);
}

/** C++ that has only C's headers is taken for C. Only a compiler can tell those apart. */
export function kindOfText(text: string): Kind | undefined {
  return SIGNS.find(([, sign]) => sign.test(text))?.[0];
}

export function kindOfFile(name: string): Kind | undefined {
  return ALL_KINDS.find((kind) => KINDS[kind].ending.test(name));
}
