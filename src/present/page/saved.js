// Starts a page that the command saved, from the data that is embedded in it.

/** @import { Saved } from "./data.js" */
/** @import { Position } from "./report.js" */
import { make } from "./dom.js";
import { Player } from "./player.js";
import { drawReport } from "./report.js";
import { themeButton } from "./theme.js";

/** @type {Saved} */
const saved = JSON.parse(document.getElementById("data")?.textContent ?? "");
const main = make("main", "");
const firstFailure = "failure" in saved ? saved.failure : 0;
/** @type {Player | undefined} The player of a page that has nothing else, and so gets every key. */
let player;

/** @param {Position} position */
function linkTo({ failure, step }) {
  const parts = [
    failure !== firstFailure && `case-${failure + 1}`,
    step !== null && `step-${step + 1}`,
  ];
  return `#${parts.filter(Boolean).join("-")}`;
}

/** Draws what the address names. */
function draw() {
  const read = (/** @type {string} */ name) => {
    const number = new RegExp(`${name}-0*([1-9]\\d*)`).exec(location.hash)?.[1];
    return number ? Number(number) - 1 : null;
  };
  const position = { failure: read("case") ?? firstFailure, step: read("step") };
  const onMove = (/** @type {Position} */ to) => history.replaceState(null, "", linkTo(to));
  if ("report" in saved)
    return main.replaceChildren(
      drawReport(saved.report, saved.labels, { position, onMove, linkTo }),
    );
  player = new Player(saved.replay, saved.labels, {
    step: position.step,
    onStep: (step) => onMove({ ...position, step }),
    linkTo: (step) => linkTo({ ...position, step }),
  });
  main.replaceChildren(player.element);
}

// Where room is short, the folder gives way to the file's own name.
const nameStart = Math.max(saved.source.lastIndexOf("/"), saved.source.lastIndexOf("\\")) + 1;
const source = make(
  "span",
  "",
  make("span", "", saved.source.slice(0, nameStart)),
  make("b", "", saved.source.slice(nameStart)),
);
Object.assign(source, { id: "source", title: saved.source });

document.title = `${saved.title} · ${saved.source}`;
document.body.append(
  make("header", "", make("h1", "", saved.title), source, themeButton(saved.labels.theme)),
  main,
);
addEventListener("pointerdown", () => player?.element.classList.add("by-pointer"));
addEventListener(
  "keyup",
  (event) => event.key === "Tab" && player?.element.classList.remove("by-pointer"),
);
addEventListener("keydown", (event) => player?.onKey(event));
addEventListener("hashchange", draw);
draw();
