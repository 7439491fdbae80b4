// The panels beside the board: candidates, the wall, the ingredients and the totals.

/** @import { Candidate, Card, Frame, Labels, Queue, Rank, Replay, Side } from "./data.js" */
import { SIGNS, tile } from "./board.js";
import { button, make, named, setVariables } from "./dom.js";

/** @type {Record<string, number | undefined>} How far each key moves among the 27 candidates. */
const STRIDES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 };

/**
 * The three tables of a turn. They are one stop for Tab, and the arrows move inside them.
 * @param {Candidate[]} candidates By angle, and then in reading order.
 * @param {Labels} labels
 * @param {(candidate: Candidate) => void} pick
 */
export function drawCandidates(candidates, labels, pick) {
  const first = Math.max(
    0,
    candidates.findIndex((each) => each.rank === "winner"),
  );
  const buttons = candidates.map((candidate, index) => {
    const kind = candidate.rank ?? (candidate.value === 0 ? "worthless" : "");
    const element = button(`candidate ${kind}`, () => pick(candidate), String(candidate.value));
    element.tabIndex = index === first ? 0 : -1;
    element.addEventListener("keydown", (event) => {
      const stride = STRIDES[event.key];
      if (!stride || element.closest(".by-pointer")) return;
      event.preventDefault();
      event.stopPropagation();
      const next = buttons[index + stride] ?? element;
      [element.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    });
    return named(
      element,
      `${candidate.name}: ${candidate.value}${candidate.rank ? `, ${labels[candidate.rank]}` : ""}`,
    );
  });

  const axis = (/** @type {string} */ pattern, /** @type {number} */ index) =>
    make("i", "", pattern.replace("#", String(index + 2)));
  const table = (/** @type {number} */ start) => {
    const rows = [0, 1, 2].flatMap((row) => [
      axis(labels.row, row),
      ...buttons.slice(start + 3 * row, start + 3 * row + 3),
    ]);
    const title = make("b", "", `${candidates[start].scene.block?.degrees}°`);
    return make(
      "div",
      "angle",
      title,
      ...[0, 1, 2].map((col) => axis(labels.column, col)),
      ...rows,
    );
  };
  /** @type {Rank[]} */
  const ranks = ["winner", "runner-up", "theirs"];
  const keys = ranks.filter((rank) => candidates.some((each) => each.rank === rank));
  const legend = make(
    "p",
    "legend",
    ...keys.map((rank) => make("span", "", make("i", `swatch ${rank}`), labels[rank])),
  );
  return {
    element: make("div", "", make("div", "candidates", ...[0, 9, 18].map(table)), legend),
    buttons,
  };
}

/** @param {Queue} queue */
export function drawQueue(queue) {
  const pieces = [...queue.pieces].map((value, index) => {
    const element = tile(value);
    if (index < queue.taking) element.append(make("b", "order", String(index + 1)));
    else if (queue.taking > 0) element.classList.add("faded");
    return element;
  });
  return make("div", "queue", ...pieces, queue.more ? "…" : "");
}

/**
 * @param {Card} card
 * @param {boolean} isTurned
 * @param {boolean} isTurning Whether it has just been taken up.
 */
export function drawCard(card, isTurned, isTurning) {
  const cells = card.faces[isTurned ? 1 : 0].map(([value, colour]) => {
    const element = tile(String(value), colour);
    element.classList.toggle("blank", value === 0 && colour === "W");
    return element;
  });
  const grid = make("div", isTurning ? "cells swinging" : "cells", ...cells);
  setVariables(grid, { dx: 0, dy: 0, degrees: card.degrees });
  const caption = isTurned ? `${card.name} · ${card.degrees}°` : card.name;
  return make("figure", "", grid, make("figcaption", "", caption));
}

/**
 * @param {Replay} replay
 * @param {Frame} frame
 */
export function drawCards(replay, frame) {
  const cards = replay.cards.map((card, index) => {
    const element = drawCard(card, frame.turned.includes(index), false);
    element.classList.toggle("active", frame.is_in_hand && frame.turned.at(-1) === index);
    return element;
  });
  return make("div", "cards", ...cards);
}

/**
 * @param {Side} side
 * @param {string} heading
 */
export function drawTally(side, heading) {
  const entries = side.tally.map(([label, value]) =>
    make("div", "", make("dt", "", label), make("dd", "", value)),
  );
  return make("div", "totals", make("span", "", heading), make("dl", "tally", ...entries));
}

/**
 * What the signs on these boards mean.
 * @param {Side[]} sides
 * @param {Labels} labels
 */
export function drawLegend(sides, labels) {
  const marks = new Set(sides.flatMap((side) => side.scene.marks.map(([, mark]) => mark)));
  const keys = [...marks]
    .sort()
    .map((mark) => make("span", "", make("i", `mark ${mark}`, SIGNS[mark]), labels[mark]));
  return make("p", "legend", ...keys);
}
