// What survives a reload. It never leaves this browser.

const PREFIX = "rotagrid-";

/** A browser may refuse storage, or be out of it. No method throws. */
class Store {
  constructor(readonly open: () => Storage) {}

  recall(key: string): string | null {
    return this.#try((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  recallJson(key: string): unknown {
    return this.#try(() => JSON.parse(this.recall(key) ?? "") as unknown);
  }

  /** Returns whether it was kept. */
  keep(key: string, value: string): boolean {
    return this.#try((storage) => (storage.setItem(PREFIX + key, value), true)) ?? false;
  }

  forget(key: string): void {
    this.#try((storage) => storage.removeItem(PREFIX + key));
  }

  keysUnder(start: string): string[] {
    const keys = this.#try((storage) => Object.keys(storage)) ?? [];
    return keys
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  }

  #try<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }
}

export const everyTab = new Store(() => localStorage);
export const thisTab = new Store(() => sessionStorage);

/** An older value must not come back in the place of one that did not fit. */
export function keepInThisTab(key: string, value: unknown): void {
  if (!thisTab.keep(key, JSON.stringify(value))) thisTab.forget(key);
}
