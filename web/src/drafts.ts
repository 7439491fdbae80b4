// One text of the learner's, with a short history of its versions.
//
// Each version has a key of its own, and only the page that made it writes to it. So no tab can
// overwrite another's work. A tab also remembers which text it shows.

import { isKind, type Kind } from "./kinds";
import { everyTab, keepInThisTab, thisTab } from "./storage";

const MOST_VERSIONS = { own: 20, others: 10 };
/** A browser gives a site about five million characters, and there are four histories. */
const MOST_CHARACTERS = 500_000;
/** Typing for longer than this starts a new version. */
const VERSION_MS = 5 * 60_000;

export interface Draft {
  text: string;
  /** These two are for code. */
  kind?: Kind;
  name?: string | null;
}

/** What the page put there becomes the learner's own with an edit, unless it is a wrong example. */
export type Origin = "own" | "loaded" | "example";

export interface Version extends Draft {
  origin: Origin;
  time: number;
}

function asVersion(stored: unknown, missing: Partial<Version> = {}): Version[] {
  const version = { origin: "own", time: 0, ...missing, ...(stored as object) } as Version;
  const isSound = typeof version.text === "string" && (!version.kind || isKind(version.kind));
  return isSound ? [version] : [];
}

/** Storage of version 1 has one program for both puzzles, and the last one that was replaced. */
export function codeOfVersion1(): Version[] {
  const setAside = asVersion(everyTab.recallJson("set-aside"));
  const origin = setAside.length > 0 ? "loaded" : "own";
  return [...asVersion(everyTab.recallJson("source"), { origin, time: 1 }), ...setAside];
}

export class Drafts {
  #current: Version;
  #prefix: string;
  #inherited: Version[];
  /** The versions that this page has shown, in case storage has lost them. */
  #shown = new Map<string, Version>();
  #open: { key: string; since: number } | null = null;

  constructor(name: string, inherited: Version[]) {
    [this.#prefix, this.#inherited] = [`draft/${name}/`, inherited];
    const [last] = [...asVersion(thisTab.recallJson(this.#prefix)), ...this.#all()];
    this.#current = last ?? { text: "", origin: "own", time: 0 };
    this.#shown.set("", this.#current);
    keepInThisTab(this.#prefix, this.#current);
  }

  get current(): Version {
    return this.#current;
  }

  /** The newest first. */
  get others(): Version[] {
    return this.#all().filter(({ text }) => text !== this.#current.text);
  }

  /** These two return whether the browser kept it. */
  replace(draft: Draft, origin: Origin): boolean {
    this.#open = null;
    return this.#save({ ...draft, origin, time: Date.now() });
  }

  amend(changes: Partial<Draft>): boolean {
    const { origin: before } = this.#current;
    const origin = before === "loaded" && changes.text !== undefined ? "own" : before;
    if (origin !== before || Date.now() - (this.#open?.since ?? 0) > VERSION_MS) this.#open = null;
    return this.#save({ ...this.#current, ...changes, origin, time: Date.now() });
  }

  #save(version: Version): boolean {
    this.#current = version;
    keepInThisTab(this.#prefix, version);
    if (!version.text.trim()) return true;
    if (!this.#open) {
      this.#prune();
      const [unique] = crypto.getRandomValues(new Uint32Array(1));
      this.#open = { key: `${this.#prefix}${version.time}-${unique}`, since: version.time };
    }
    this.#shown.set(this.#open.key, version);
    return everyTab.keep(this.#open.key, JSON.stringify(version));
  }

  #stored(): [string, Version][] {
    const entry = (key: string) =>
      asVersion(everyTab.recallJson(key)).map((version): [string, Version] => [key, version]);
    return everyTab.keysUnder(this.#prefix).flatMap(entry);
  }

  #all(): Version[] {
    const versions = [...new Map([...this.#shown, ...this.#stored()]).values(), ...this.#inherited];
    const sorted = versions.filter(({ text }) => text.trim()).sort((a, b) => b.time - a.time);
    return sorted.filter((each, at) => sorted.findIndex(({ text }) => text === each.text) === at);
  }

  /** Examples and generated inputs never push out what the learner wrote. */
  #prune(): void {
    const stored = this.#stored().sort(([, a], [, b]) => b.time - a.time);
    for (const group of ["own", "others"] as const) {
      const kept = new Set<string>();
      let characters = 0;
      for (const [key, { text, origin }] of stored) {
        if ((origin === "own") !== (group === "own")) continue;
        const isFull = kept.size >= MOST_VERSIONS[group] || characters > MOST_CHARACTERS;
        if (isFull || kept.has(text)) everyTab.forget(key);
        else kept.add(text);
        characters += text.length;
      }
    }
  }
}
