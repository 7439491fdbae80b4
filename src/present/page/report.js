// Lays a check's report out. Every sentence in it comes from Rust.

/** @import { Failure, Labels, Mistake, Outline, Remark, Section } from "./data.js" */
import { button, make, prose } from "./dom.js";
import { Player } from "./player.js";

const STATUS_SIGNS = { pass: "✓", fail: "✗", untested: "–" };

/**
 * @typedef {object} Position Which failure is shown, and which of its steps. Both count from 0.
 * @property {number} failure
 * @property {number | null} step
 */

/**
 * @typedef {object} Host What the page around a report provides.
 * @property {Position} position The one to open on.
 * @property {(position: Position) => void} onMove
 * @property {(position: Position) => string} [linkTo]
 * @property {(line: number) => void} [goToLine]
 * @property {(input: string) => HTMLElement} [runButton]
 */

/**
 * @param {Remark} remark
 * @param {Host} host
 */
function drawRemark({ text, lines }, { goToLine }) {
  const row = (/** @type {[number, string]} */ [number, code]) => [
    make("b", "", String(number)),
    make("code", "", code),
  ];
  const quote = (/** @type {[number, string][]} */ stretch) =>
    goToLine
      ? button("source-line", () => goToLine(stretch[0][0]), ...stretch.flatMap(row))
      : make("p", "source-line", ...stretch.flatMap(row));
  const isOneStretch =
    lines.length > 0 && lines.every(([number], at) => number === lines[0][0] + at);
  const stretches = isOneStretch ? [lines] : lines.map((line) => [line]);
  return make("div", "remark", make("p", "", ...prose(text)), ...stretches.map(quote));
}

/**
 * @param {Section<Remark> | null} section
 * @param {string} className
 * @param {Host} host
 */
function drawRemarks(section, className, host) {
  const remarks = section?.items.map((each) => drawRemark(each, host)) ?? [];
  return section && make("section", `card ${className}`, make("h2", "", section.title), ...remarks);
}

/**
 * @param {Mistake} mistake
 * @param {Labels} labels
 */
function drawMistake({ id, rung, does, rule, cause }, labels) {
  const row = (/** @type {string} */ term, /** @type {string} */ text) => [
    make("dt", "", term),
    make("dd", "", ...prose(text)),
  ];
  return make(
    "article",
    "mistake",
    make("p", "tags", make("code", "mistake-id", id), make("span", "", rung)),
    make("p", "does", ...prose(does)),
    make("dl", "", ...row(labels.rule, rule), ...(cause ? row(labels.cause, cause) : [])),
  );
}

/**
 * @param {HTMLElement} text
 * @param {Labels} labels
 */
export function copyButton(text, labels) {
  const element = button(
    "copy",
    async () => {
      try {
        await navigator.clipboard.writeText(text.textContent);
        element.textContent = labels.copied;
      } catch {
        getSelection()?.selectAllChildren(text);
        element.textContent = labels.selected;
      }
    },
    labels.copy,
  );
  element.setAttribute("aria-live", "polite");
  return element;
}

/**
 * @param {string} className
 * @param {string} title
 * @param {string} text
 */
function stream(className, title, text) {
  const body = make("pre", "", make("span", "", text));
  // What scrolls must be within the keyboard's reach.
  body.tabIndex = 0;
  return make("div", `stream ${className}`, make("h3", "", title), body);
}

/**
 * @param {Failure} failure
 * @param {Position} position
 * @param {Labels} labels
 * @param {Host} host
 */
function drawFailure(failure, position, labels, host) {
  const input = stream("input", labels.input, failure.input);
  const copy = copyButton(/** @type {HTMLElement} */ (input.lastChild), labels);
  input.children[0].after(host.runButton?.(failure.input) ?? make("span", ""), copy);
  const { linkTo, onMove } = host;
  const player =
    failure.replay &&
    new Player(failure.replay, labels, {
      step: position.step,
      onStep: (step) => onMove({ ...position, step }),
      linkTo: linkTo && ((step) => linkTo({ ...position, step })),
    });
  const outputs = [
    stream("expected", labels.expected, failure.expected),
    stream(failure.is_right ? "output right" : "output", labels.output, failure.output),
  ];
  return [
    ...failure.remarks.map((remark) => drawRemark(remark, host)),
    make(
      "div",
      "streams",
      input,
      ...outputs,
      failure.errors && stream("errors", ...failure.errors),
    ),
    ...(player ? [make("h2", "replay-title", labels.replay), player.element] : []),
  ];
}

/**
 * One failure at a time, with a button for each if there are several.
 * @param {Failure[]} failures
 * @param {Labels} labels
 * @param {Host} host
 */
function drawFailures(failures, labels, host) {
  const body = make("div", "failure");
  const show = (/** @type {Position} */ position) => {
    const shown = Math.min(position.failure, failures.length - 1);
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(index === shown)));
    body.replaceChildren(...drawFailure(failures[shown], position, labels, host));
  };
  const pick = (/** @type {number} */ failure) => {
    show({ failure, step: null });
    host.onMove({ failure, step: null });
  };
  const tabs = failures.map((failure, index) => button("tab", () => pick(index), failure.title));
  show(host.position);
  return make(
    "section",
    "card",
    tabs.length > 1 ? make("div", "tabs", ...tabs) : make("h2", "", failures[0].title),
    body,
  );
}

/**
 * @param {Outline} outline
 * @param {Labels} labels
 * @param {Host} host
 */
export function drawReport(outline, labels, host) {
  const { mistakes } = outline;
  const rungs = outline.ladder.map(({ name, status, word }) =>
    make(
      "li",
      status,
      make("i", "", STATUS_SIGNS[status]),
      name,
      make("span", "unseen", ` ${word}`),
    ),
  );
  const summary = make(
    "section",
    `card summary ${outline.tone}`,
    outline.praise && make("p", "praise", outline.praise),
    make(
      "div",
      "headline",
      make("h2", "verdict", outline.verdict),
      make("span", "", outline.tally),
    ),
    rungs.length > 0 ? make("ol", "ladder", ...rungs) : null,
    ...outline.paragraphs.map((text) => make("p", "", ...prose(text))),
    outline.compiler_errors &&
      Object.assign(make("pre", "compiler", outline.compiler_errors), { tabIndex: 0 }),
  );
  const failures =
    outline.failures.length > 0 ? drawFailures(outline.failures, labels, host) : null;
  // One who runs their own input wants to see its output first.
  const isARun = rungs.length === 0;
  return make(
    "div",
    "report",
    summary,
    mistakes &&
      make(
        "section",
        "card",
        make("h2", "", mistakes.title),
        ...mistakes.items.map((each) => drawMistake(each, labels)),
      ),
    isARun ? failures : null,
    drawRemarks(outline.leads, "leads", host),
    drawRemarks(outline.submission_issues, "issues", host),
    isARun ? null : failures,
  );
}
