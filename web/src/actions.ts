// The buttons that start and stop work, and the line that says how it goes.

import { button, make } from "../../src/present/page/dom.js";
import { alertLine, NOTHING, unexpected } from "./controls";
import { megabytes, PACK_TITLES, PACKS, type Progress } from "./judge";
import type { Kind } from "./kinds";
import { say, words, write } from "./language";
import { DownloadFailed, isKept, sizeOf } from "./packs";
import type { Bilingual } from "./protocol";

/** It ends with a status. */
type Work = (signal: AbortSignal, show: (progress: Progress) => void) => Promise<Bilingual>;

const DOWNLOAD_FAILED = say(
  "The download failed. Check your connection, and try again.",
  "내려받지 못했습니다. 인터넷 연결을 확인하고 다시 해 보세요.",
);

export class Actions {
  readonly element: HTMLElement;
  readonly alert = alertLine();
  #starters: HTMLButtonElement[];
  #onChange: () => void;
  #kind: Kind = "python";
  #running: AbortController | null = null;
  #failed: Work | null = null;

  // It has a place of its own, or the second half of a double click would land on it.
  #stop = button("stop", () => this.stop(), words("Stop", "중지"));
  #retry = button(
    "retry",
    () => this.#failed && void this.perform(this.#failed),
    words("Try again", "다시 시도"),
  );
  #status = Object.assign(make("span", "status"), { id: "status", role: "status" });
  #detail = make("span", "detail");
  #bar = make("progress", "");

  constructor(starters: HTMLButtonElement[], onChange: () => void) {
    [this.#starters, this.#onChange] = [starters, onChange];
    this.#bar.setAttribute("aria-labelledby", "status");
    const progress = make("div", "progress", make("p", "", this.#status, this.#detail), this.#bar);
    this.element = make(
      "div",
      "actions",
      ...starters,
      this.#stop,
      this.#retry,
      progress,
      this.alert,
    );
  }

  get isRunning(): boolean {
    return this.#running !== null;
  }

  stop(): void {
    this.#running?.abort();
  }

  /** What was said of another text, or in another language, no longer holds. */
  reset(kind: Kind): void {
    [this.#kind, this.#failed] = [kind, null];
    write(this.alert, NOTHING);
    if (!this.#running) write(this.#status, NOTHING);
    void this.#refresh();
  }

  async perform(work: Work): Promise<void> {
    if (this.#running) return;
    const running = (this.#running = new AbortController());
    const starter = document.activeElement;
    this.reset(this.#kind);
    this.#onChange();
    if (starter instanceof HTMLButtonElement) this.#stop.focus({ preventScroll: true });

    let status = NOTHING;
    try {
      status = await work(running.signal, (now) => running.signal.aborted || this.#show(now));
    } catch (error) {
      if (running.signal.aborted) status = say("Stopped.", "중지했습니다.");
      else {
        this.#failed = work;
        write(this.alert, error instanceof DownloadFailed ? DOWNLOAD_FAILED : unexpected(error));
      }
    }
    // That ends the downloads beside one that failed.
    running.abort();
    const wasOnStop = document.activeElement === this.#stop;
    this.#running = null;
    this.#show({ activity: status });
    void this.#refresh();
    this.#onChange();
    if (wasOnStop) (this.#failed ? this.#retry : this.#starters[0]).focus({ preventScroll: true });
  }

  #show({ activity, detail, share }: Progress): void {
    write(this.#status, activity);
    write(this.#detail, detail ?? NOTHING);
    if (share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }

  async #refresh(): Promise<void> {
    const [kind, { isRunning }] = [this.#kind, this];
    [this.#stop.hidden, this.#bar.hidden, this.#retry.hidden] = [
      !isRunning,
      !isRunning,
      !this.#failed,
    ];
    this.#starters.forEach((each) => (each.disabled = isRunning || kind === "java"));

    let note = NOTHING;
    if (kind !== "java" && !isRunning && !this.#failed && !(await isKept(PACKS[kind]))) {
      const [{ en, ko }, size] = [PACK_TITLES[PACKS[kind]], megabytes(sizeOf(PACKS[kind]))];
      note = say(
        `The first run downloads ${en} (${size} MB).`,
        `처음 한 번만 ${ko} 파일(${size} MB)을 내려받습니다.`,
      );
    }
    if (!this.#running && kind === this.#kind) write(this.#detail, note);
  }
}
