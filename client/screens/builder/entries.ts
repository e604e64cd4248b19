import { useEffect } from "preact/hooks";
import { Cell, useCell } from "../../platform/cell.ts";
import { LANGUAGE } from "../../platform/language.ts";

function orIfStorageFails<T>(fallback: T, attempt: () => T): T {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

/**
 * Things saved on this device, in an entry each, so that neither a second tab nor a damaged entry
 * can cost any other. It goes round `deviceStorage`, whose fall-back on memory would only pretend
 * to save.
 */
export class Entries<T extends { name: string }> {
  readonly cell: Cell<T[]>;

  /** An entry for which `read` throws or gives nothing is passed over, and left as it is. */
  constructor(private prefix: string, private read: (text: string) => T | undefined) {
    this.cell = new Cell(this.#readAll());
  }

  #readAll(): T[] {
    return orIfStorageFails([], () => Object.keys(localStorage))
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key) => orIfStorageFails([], () => this.read(localStorage.getItem(key)!) ?? []))
      .sort((a, b) => a.name.localeCompare(b.name, LANGUAGE));
  }

  refresh(): void {
    this.cell.set(this.#readAll());
  }

  has(key: string): boolean {
    return orIfStorageFails(false, () => localStorage.getItem(this.prefix + key) !== null);
  }

  /** Returns whether the browser kept it. */
  set(key: string, entry: unknown): boolean {
    return orIfStorageFails(false, () => {
      localStorage.setItem(this.prefix + key, JSON.stringify(entry));
      this.refresh();
      return true;
    });
  }

  delete(key: string): void {
    orIfStorageFails(undefined, () => localStorage.removeItem(this.prefix + key));
    this.refresh();
  }
}

/** All of them, by name, whichever tab saved them. */
export function useEntries<T extends { name: string }>(entries: Entries<T>): T[] {
  useEffect(() => {
    const refresh = () => entries.refresh();
    refresh();
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  return useCell(entries.cell);
}
