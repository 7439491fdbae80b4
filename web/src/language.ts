// The page's language, and text that follows it.

import type { Bilingual, Language } from "./protocol";
import { everyTab } from "./storage";

const chosen = everyTab.recall("language") ?? navigator.language;
const followers: (() => void)[] = [];
const shown = new WeakMap<Node, Bilingual>();

export let language: Language = chosen.startsWith("ko") ? "ko" : "en";

/** Taking both sentences means that neither can be forgotten. */
export function say(en: string, ko: string): Bilingual {
  return { en, ko };
}

/** Calls `update` now, and whenever the language changes. */
export function follow(update: () => void): void {
  followers.push(update);
  update();
}

export function switchLanguage(): void {
  language = language === "en" ? "ko" : "en";
  everyTab.keep("language", language);
  followers.forEach((update) => update());
}

/** Sets the text of a node that stays on the page. */
export function write<T extends Node>(node: T, text: Bilingual): T {
  const update = () => {
    const current = shown.get(node)?.[language] ?? "";
    // A screen reader would repeat a live text that is merely written again.
    if (node.textContent !== current) node.textContent = current;
  };
  if (!shown.has(node)) followers.push(update);
  shown.set(node, text);
  update();
  return node;
}

export function words(en: string, ko: string): Text {
  return write(new Text(), say(en, ko));
}
