// Generated from Rust by `ROTAGRID_UPDATE=1 cargo test --lib typescript`.

export type Labels = {
  "first": string,
  "previous": string,
  "play": string,
  "pause": string,
  "next": string,
  "last": string,
  "slider": string,
  "link": string,
  "theme": string,
  "board": string,
  "preview": string,
  "back": string,
  "divergence": string,
  "row": string,
  "column": string,
  "spokenRow": string,
  "hole": string,
  "lit": string,
  "arriving": string,
  "differs": string,
  "winner": string,
  "runner-up": string,
  "theirs": string,
  "high": string,
  "low": string,
  "painted": string,
  "R": string,
  "B": string,
  "G": string,
  "Y": string,
  "W": string,
  "rule": string,
  "cause": string,
  "input": string,
  "expected": string,
  "output": string,
  "copy": string,
  "copied": string,
  "selected": string,
  "replay": string,
};

/**
 * A mistake, in one language.
 */
export type Mistake = { id: string, rung: string, does: string, rule: string, cause: string | null, };

/**
 * The data in a saved page.
 */
export type Saved = { title: string, source: string, labels: Labels, } & ({ replay: Replay, } | { report: Outline, failure: number, });

/**
 * An outlined square, which swings into place if `degrees` is not 0.
 */
export type Block = { row: number, col: number, size: number, degrees: number, };

export type Candidate = { name: string, text: string, value: number, rank: Rank | null, scene: Scene, };

/**
 * A small grid beside the board, which turns before it is used.
 */
export type Card = { name: string, degrees: number,
/**
 * Each cell's number and letter, before and after the rotation.
 */
faces: [Array<[number, string]>, Array<[number, string]>], };

export type Frame = { chapter: string, title: string, text: string,
/**
 * What the report says of this step.
 */
note: string | null, right: Side, theirs: Side | null,
/**
 * An index into `choices`.
 */
choice: number | null, queue: Queue | null,
/**
 * The cards that are turned, of which the last is in hand if `is_in_hand`.
 */
turned: Array<number>, is_in_hand: boolean, };

export type Headings = { queue: string | null, cards: string | null, tally: string, };

export type Mark = "high" | "low" | "painted" | "differs";

/**
 * Pieces that wait their turn, of which the first `taking` go into holes.
 */
export type Queue = { pieces: string, taking: number, more: boolean, };

export type Rank = "winner" | "runner-up" | "theirs";

export type Replay = { title: string, notice: string | null,
/**
 * The headings of the side panels that this puzzle has.
 */
headings: Headings, frames: Array<Frame>,
/**
 * Tables of candidates, by angle, row and column, each under its heading.
 */
choices: Array<[string, Array<Candidate>]>, cards: Array<Card>,
/**
 * The titles of the right board and the program's, if any frame has both.
 */
sides: [string, string] | null,
/**
 * The frame at which the program parts from the right game.
 */
divergence: number | null,
/**
 * The frame to open on, if they do not part.
 */
start: number, };

/**
 * What a board shows. Cells are numbered from 0 in reading order.
 */
export type Scene = { values: Array<number>,
/**
 * A letter for each cell, or nothing if the values choose the colours and 0 is a hole.
 */
colours: string, block: Block | null,
/**
 * Cells that stand out while the others fade.
 */
lit: Array<number>,
/**
 * Empty cells, in refill order.
 */
holes: Array<number>,
/**
 * Cells that appear one after another.
 */
arriving: Array<number>,
/**
 * What is about to be added to a cell, and the letter that comes with it.
 */
addends: Array<[number, number, string]>, marks: Array<[number, Mark]>, };

/**
 * One game at one step.
 */
export type Side = { scene: Scene,
/**
 * Shown only beside another game.
 */
caption: string,
/**
 * Labels and values: the totals, or the score by colour.
 */
tally: Array<[string, string]>, };

export type Failure = { title: string, remarks: Array<Remark>, input: string, expected: string, output: string, is_right: boolean,
/**
 * The title of its other prints, and those.
 */
errors: [string, string] | null, replay: Replay | null, };

export type Outline = { title: string, praise: string | null, verdict: string, tone: string, tally: string, ladder: Array<LadderStep>, paragraphs: Array<string>, compiler_errors: string | null, mistakes: Section<Mistake> | null, failures: Array<Failure>, leads: Section<Remark> | null, submission_issues: Section<Remark> | null,
/**
 * Every line that an editor should mark, the most important first.
 */
marked_lines: Array<number>, };

/**
 * A paragraph, and the lines of the source that it is about.
 */
export type Remark = { text: string, lines: Array<[number, string]>, };

export type Section<T> = { title: string, items: Array<T>, };

export type LadderStep = { name: string, status: "pass" | "fail" | "untested", word: string, };
