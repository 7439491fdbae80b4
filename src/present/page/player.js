// Plays a replay's frames, with the program's game beside the right one where that is known.

/** @import { Candidate, Labels, Replay, Side } from "./data.js" */
import { ARRIVAL_MS, drawBoard } from "./board.js";
import { button, icon, make, named, prose } from "./dom.js";
import { drawCandidates, drawCard, drawCards, drawLegend, drawQueue, drawTally } from "./panels.js";

const STEP_MS = 1800;
const ICONS = {
  first: "M5 5h3v14H5zM19 5v14L9 12z",
  previous: "m15 4 2 2-6 6 6 6-2 2-8-8z",
  play: "M8 4v16l12-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M9 4 7 6l6 6-6 6 2 2 8-8z",
  last: "M16 5h3v14h-3zM5 5v14l10-7z",
};

/**
 * @typedef {object} Host What the page around a player provides.
 * @property {number | null} step The one to open on, from 0, unless the replay is to choose.
 * @property {(step: number) => void} onStep
 * @property {(step: number) => string} [linkTo] Only a page with a single player has this.
 */

export class Player {
  current = 0;
  /** @type {Candidate | null} */
  previewed = null;
  /** @type {{ choice: number, buttons: HTMLElement[] } | null} The candidates that are drawn. */
  drawn = null;
  /** @type {number | undefined} */
  timer;

  stage = make("div", "stage");
  story = make("section", "story");
  choices = make("section", "choices");
  extras = make("section", "extras");
  slider = make("input", "slider");
  play = button("square play", () => this.togglePlay());

  /**
   * @param {Replay} replay
   * @param {Labels} labels
   * @param {Host} host
   */
  constructor(replay, labels, host) {
    this.replay = replay;
    this.labels = labels;
    this.host = host;
    this.counter = make(host.linkTo ? "a" : "span", "counter");
    this.story.setAttribute("aria-live", "polite");

    const notice = replay.notice ? make("p", "notice", replay.notice) : null;
    const scene = make(
      "div",
      "scene",
      this.stage,
      make("div", "aside", this.story, this.extras, this.choices),
    );
    // The controls come first for Tab, although they are shown last.
    this.element = make(
      "div",
      replay.sides ? "player paired" : "player",
      this.controls(),
      notice,
      scene,
    );
    this.element.tabIndex = -1;
    // A button that was clicked keeps the focus, but Space is not meant for it.
    this.element.addEventListener("pointerdown", () => this.element.classList.add("by-pointer"));
    this.element.addEventListener(
      "keyup",
      (event) => event.key === "Tab" && this.element.classList.remove("by-pointer"),
    );
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    this.pause();
    this.show(host.step ?? replay.divergence ?? replay.start);
  }

  controls() {
    const { labels, slider } = this;
    const go = (
      /** @type {"first" | "previous" | "next" | "last"} */ name,
      /** @type {() => number} */ target,
    ) =>
      named(
        button(`square ${name}`, () => this.goTo(target()), icon(ICONS[name])),
        labels[name],
      );
    const parts = {
      first: go("first", () => 0),
      previous: go("previous", () => this.current - 1),
      play: this.play,
      next: go("next", () => this.current + 1),
      last: go("last", () => Infinity),
      slider: named(slider, labels.slider),
      link: this.counter,
    };
    Object.assign(slider, { type: "range", min: "1", max: String(this.replay.frames.length) });
    slider.addEventListener("input", () => {
      this.pause();
      this.show(slider.valueAsNumber - 1);
    });
    // Browsers limit how often the address may change, so a drag does that once.
    slider.addEventListener("change", () => this.remember());
    if (this.host.linkTo) {
      this.counter.title = labels.link;
      for (const [id, part] of Object.entries(parts)) part.id = id;
    }
    return make("div", "controls", ...Object.values(parts));
  }

  /** @param {boolean} animate */
  draw(animate) {
    const { replay, labels, previewed } = this;
    const hadFocus = this.element.contains(document.activeElement);
    const frame = replay.frames[this.current];
    const right = previewed ? { ...frame.right, scene: previewed.scene } : frame.right;
    const sides = frame.theirs && !previewed ? [right, frame.theirs] : [right];
    const drawSide = (/** @type {Side} */ side, /** @type {number} */ index) => {
      const title =
        replay.sides && make("h3", "", previewed ? labels.preview : replay.sides[index]);
      const caption = replay.sides && make("p", "caption", sides.length > 1 ? side.caption : "");
      const tally = drawTally(side, replay.headings.tally);
      return make(
        "div",
        index > 0 ? "game theirs" : "game",
        title,
        drawBoard(side.scene, labels, animate),
        caption,
        tally,
      );
    };
    this.stage.replaceChildren(
      make("div", "games", ...sides.map(drawSide)),
      drawLegend(sides, labels),
    );

    const { divergence } = replay;
    const wayBack = previewed
      ? button("back", () => this.goTo(this.current), `← ${labels.back}`)
      : divergence !== null && divergence !== this.current
        ? button("to-divergence", () => this.goTo(divergence), labels.divergence)
        : null;
    const text = (previewed ?? frame).text;
    this.story.replaceChildren(
      frame.is_in_hand ? this.cardInHand(animate) : "",
      make("p", "chapter", previewed ? `${frame.chapter} · ${labels.preview}` : frame.chapter),
      make("h2", "heading", previewed?.name ?? frame.title),
      text ? make("p", "text", text) : "",
      frame.note && !previewed ? make("p", "note", ...prose(frame.note)) : "",
      wayBack ?? "",
    );
    this.drawPanels();
    // What had the focus may be gone, and the keys would go with it.
    const focused = document.activeElement;
    if (hadFocus && (!this.element.contains(focused) || focused?.closest("[hidden]")))
      this.element.focus({ preventScroll: true });

    this.slider.value = String(this.current + 1);
    this.slider.setAttribute("aria-valuetext", `${frame.chapter}: ${frame.title}`);
    this.counter.textContent = `${this.current + 1} / ${replay.frames.length}`;
    if (this.host.linkTo) this.counter.setAttribute("href", this.host.linkTo(this.current));
  }

  /**
   * It stands in the story, since its place in a long list may be off the screen.
   * @param {boolean} animate
   */
  cardInHand(animate) {
    const { cards, frames } = this.replay;
    const { turned } = frames[this.current];
    const isTurning = animate && turned.length > frames[this.current - 1].turned.length;
    const card = drawCard(cards[turned[turned.length - 1]], true, isTurning);
    card.className = "in-hand";
    card.setAttribute("aria-hidden", "true");
    return card;
  }

  drawPanels() {
    const { headings, frames, choices } = this.replay;
    const frame = frames[this.current];
    const extra = frame.queue ? drawQueue(frame.queue) : drawCards(this.replay, frame);
    this.extras.replaceChildren(make("h3", "", headings.queue ?? headings.cards), extra);

    this.choices.hidden = frame.choice === null;
    if (frame.choice === null) return;
    const [heading, candidates] = choices[frame.choice];
    // Redrawing the same buttons would take the keyboard's focus away.
    if (frame.choice !== this.drawn?.choice) {
      const { element, buttons } = drawCandidates(candidates, this.labels, (each) =>
        this.preview(each),
      );
      this.choices.replaceChildren(make("h3", "", heading), element);
      this.drawn = { choice: frame.choice, buttons };
    }
    this.drawn.buttons.forEach((each, index) =>
      each.setAttribute("aria-pressed", String(candidates[index] === this.previewed)),
    );
  }

  /** @param {Candidate} candidate */
  preview(candidate) {
    this.pause();
    this.previewed = this.previewed === candidate ? null : candidate;
    this.draw(this.previewed !== null);
    // On a phone the tables are far below the board.
    this.story.scrollIntoView({ block: "nearest" });
    this.stage.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} index */
  show(index) {
    const target = Math.max(0, Math.min(index, this.replay.frames.length - 1));
    const isOneForward = target === this.current + 1 && this.stage.hasChildNodes();
    [this.current, this.previewed] = [target, null];
    this.draw(isOneForward);
  }

  remember() {
    this.host.onStep(this.current);
  }

  /** @param {number} index */
  goTo(index) {
    this.pause();
    this.show(index);
    this.remember();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = undefined;
    named(this.play, this.labels.play).replaceChildren(icon(ICONS.play));
  }

  /** @param {number} index */
  playFrom(index) {
    if (!this.element.isConnected) return this.pause();
    this.show(index);
    this.remember();
    if (this.current === this.replay.frames.length - 1) return this.pause();
    const isArriving = this.replay.frames[this.current].right.scene.arriving.length > 0;
    this.timer = window.setTimeout(
      () => this.playFrom(this.current + 1),
      STEP_MS + (isArriving ? ARRIVAL_MS / 2 : 0),
    );
  }

  togglePlay() {
    if (this.timer !== undefined) return this.pause();
    named(this.play, this.labels.pause).replaceChildren(icon(ICONS.pause));
    this.playFrom((this.current + 1) % this.replay.frames.length);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      Home: () => this.goTo(0),
      ArrowLeft: () => this.goTo(this.current - 1),
      " ": () => this.togglePlay(),
      ArrowRight: () => this.goTo(this.current + 1),
      End: () => this.goTo(Infinity),
      Escape: () => this.goTo(this.current),
    };
    const action = actions[event.key];
    const isOnAButton =
      event.target instanceof HTMLButtonElement && !this.element.classList.contains("by-pointer");
    if (
      !action ||
      event.defaultPrevented ||
      (event.key === " " && isOnAButton) ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey
    )
      return;
    event.preventDefault();
    // A button fires when Space is let go, unless it has lost the focus by then.
    if (event.key === " ") this.element.focus({ preventScroll: true });
    action();
  }
}
