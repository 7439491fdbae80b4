// Draws one scene as a 5 by 5 board, for the eye and for a screen reader.

/** @import { Block, Labels, Mark, Scene } from "./data.js" */
import { make, setVariables } from "./dom.js";

const SIDE = 5;
/** The longest that a series of arriving tiles may take. */
export const ARRIVAL_MS = 1500;

/** @type {Record<Mark, string>} */
export const SIGNS = { high: "▼", low: "▲", painted: "●", differs: "≠" };

/**
 * @param {string} value
 * @param {string} [colour] An element's letter. Without one, the value picks the colour.
 */
export function tile(value, colour) {
  const face = make("span", "face", value, colour ? make("small", "", colour) : null);
  return make("div", `tile hue-${colour ?? value}`, face);
}

/** @param {number} number */
function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/**
 * Makes a tile swing round the centre of its block, if it is in the block.
 * @param {HTMLElement} element
 * @param {number} cell
 * @param {Block} block
 */
function swing(element, cell, block) {
  const middle = (block.size - 1) / 2;
  const dy = block.row - 1 + middle - Math.floor(cell / SIDE);
  const dx = block.col - 1 + middle - (cell % SIDE);
  if (Math.abs(dx) > middle || Math.abs(dy) > middle) return;
  element.classList.add("swinging");
  setVariables(element, { dx, dy, degrees: block.degrees });
}

/**
 * @param {Scene} scene
 * @param {number} cell
 */
function isHole(scene, cell) {
  return scene.holes.includes(cell) || (scene.values[cell] === 0 && !scene.colours);
}

/**
 * @param {Scene} scene
 * @param {number} cell
 */
function marksOf(scene, cell) {
  return scene.marks.filter(([marked]) => marked === cell).map(([, mark]) => mark);
}

/**
 * @param {Scene} scene
 * @param {number} cell
 * @param {boolean} animate
 */
function drawCell(scene, cell, animate) {
  const order = scene.holes.indexOf(cell) + 1;
  const element = isHole(scene, cell)
    ? make("div", "tile hole", order > 0 ? `#${order}` : "")
    : tile(String(scene.values[cell]), scene.colours[cell]);
  if (scene.lit.length > 0) element.classList.add(scene.lit.includes(cell) ? "lit" : "faded");
  element.append(...marksOf(scene, cell).map((mark) => make("i", `mark ${mark}`, SIGNS[mark])));

  const addend = scene.addends.find(([covered]) => covered === cell);
  if (addend) {
    const [, amount, letter] = addend;
    const kind = amount === 0 && letter === "W" ? "idle" : `hue-${letter}`;
    element.append(make("b", `addend ${kind}`, signed(amount) + letter));
  }
  if (animate && scene.block?.degrees) swing(element, cell, scene.block);
  const arrival = scene.arriving.indexOf(cell);
  if (arrival >= 0) element.append(make("b", "order", String(arrival + 1)));
  if (arrival >= 0 && animate) {
    element.classList.add("arriving");
    setVariables(element, {
      delay: `${arrival * Math.min(260, ARRIVAL_MS / scene.arriving.length)}ms`,
    });
  }
  return element;
}

/**
 * @param {Scene} scene
 * @param {number} cell
 * @param {Labels} labels
 */
function spokenCell(scene, cell, labels) {
  if (isHole(scene, cell)) return labels.hole;
  const addend = scene.addends.find(([covered]) => covered === cell);
  const words = [
    String(scene.values[cell]),
    scene.colours && labels[/** @type {keyof Labels} */ (scene.colours[cell])],
    addend && `${signed(addend[1])} ${labels[/** @type {keyof Labels} */ (addend[2])]}`,
    scene.lit.includes(cell) && labels.lit,
    scene.arriving.includes(cell) && labels.arriving,
    ...marksOf(scene, cell).map((mark) => labels[mark]),
  ];
  return words.filter(Boolean).join(" ");
}

/**
 * @param {Scene} scene
 * @param {Labels} labels
 * @param {boolean} animate
 */
export function drawBoard(scene, labels, animate) {
  const board = make(
    "div",
    "board",
    ...scene.values.map((_, cell) => drawCell(scene, cell, animate)),
  );
  if (scene.block) {
    const outline = make("div", "outline");
    setVariables(outline, { ...scene.block });
    board.append(outline);
  }
  const numbers = [1, 2, 3, 4, 5];
  const spokenRow = (/** @type {number} */ row) => {
    const cells = numbers.map((col) => spokenCell(scene, SIDE * (row - 1) + col - 1, labels));
    return `${labels.spokenRow.replace("#", String(row))}: ${cells.join(", ")}`;
  };
  board.setAttribute("role", "img");
  board.setAttribute("aria-label", `${labels.board}. ${numbers.map(spokenRow).join(". ")}`);

  const axes = ["columns", "rows"].map((axis) =>
    make("div", axis, ...numbers.map((each) => make("i", "", String(each)))),
  );
  axes.forEach((axis) => axis.setAttribute("aria-hidden", "true"));
  return make("div", "framed", ...axes, board);
}
