// Generated from Rust by `ROTAGRID_UPDATE=1 cargo test --lib typescript`.

import type { Labels, Outline, Replay } from "../../src/present/page/data";

/**
 * Something in both languages, so that the page can switch without asking again.
 */
export type Bilingual<T = string> = { en: T, ko: T, };

/**
 * A job, and the puzzle that it is for.
 */
export type Of<J> = { puzzle: string, } & J;

export type Request = { "describe": Record<symbol, never> } | { "decode": { bytes: Array<number>, } } | { "generate": Of<Generate> } | { "explore": Of<Explore> } | { "check": Of<Submission> } | { "rerun": Of<Rerun> } | { "fix": Of<FixRequest> } | { "resume": Built | Outcome | boolean };

export type SourceLanguage = "python" | "c" | "cpp";

export type Rerun = { submission: Submission, input: string, };

export type Submission = { source_language: SourceLanguage, name: string, text: string, };

export type Description = { puzzles: Array<Puzzle>, labels: Bilingual<Labels>, };

export type Puzzle = { name: string, title: Bilingual<string>, origin: Bilingual<string>,
/**
 * Each family's name and title.
 */
families: Array<[string, Bilingual<string>]>, samples: Array<string>,
/**
 * These two are HTML.
 */
statement: Bilingual<string>, lesson: Bilingual<string>, };

export type Exploration = {
/**
 * A line for each case that could be read.
 */
answers: Array<string>, warnings: Array<string>, problem: Problem | null, replay: Replay | null, };

export type Explore = { text: string,
/**
 * The one to replay, from 0. If there are fewer, it is the first.
 */
case: number, language: string, };

export type Generate = { family: string, seed: number, };

export type Problem = { what: string, fix: string | null, line: number | null, column: number | null,
/**
 * The puzzle that the input seems to be for.
 */
puzzle: string | null, };

export type FixRequest = { submission: Submission, };

/**
 * A command to run in a folder that holds these files.
 */
export type Build = { files: { [key in string]: string }, command: Array<string>, };

export type Built = { has_succeeded: boolean, stdout: string, stderr: string, };

export type End = { "exit": number } | { "trap": string } | "time" | "output" | "stack";

export type Fix = { outlines: Bilingual<FixOutline>,
/**
 * The edited source, if a fix was found.
 */
text: string | null, };

export type Outcome = { end: End, stdout: string, stderr: string, milliseconds: number,
/**
 * What is in the run's folder afterwards.
 */
files: { [key in string]: string }, };

/**
 * A program that the page holds, by its place among those that were built.
 */
export type ProductIndex = number;

export type Report = {
/**
 * One for each level of hints, from the verdict alone up to all.
 */
outlines: Array<Bilingual<Outline>>, verdict: string, offers_a_fix: boolean,
/**
 * Whether it passed no rung, with no mistake to account for that.
 */
passes_nothing: boolean, };

export type Run = { product: ProductIndex, input: string,
/**
 * The files to put in its folder, by name.
 */
supplied: { [key in string]: string }, is_traced: boolean, milliseconds: number, most_stdout: number, kept_stderr: number, activity: Bilingual<string>, };

/**
 * What a check tells the page next.
 */
export type Step = { "build": Build } | { "run": Run } | { "clock": number } | { "report": Report } | { "fix": Fix };

export type FixOutline = { title: string,
/**
 * Where each edit is, and what it does.
 */
edits: Array<[string, string]>, hunks: Array<Array<DiffRow>>, conclusion: string, };

export type DiffRow = {
/**
 * A new line has none.
 */
number: number | null, sign: " " | "-" | "+", text: string, };
