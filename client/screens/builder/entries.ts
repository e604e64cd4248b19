import { useEffect } from "preact/hooks";
import { Cell, useCell } from "../../platform/cell.ts";
import { LANGUAGE } from "../../platform/language.ts";
import { PREFIX } from "../../platform/storage.ts";
import { type Copied, mergeWithServer } from "./serverCopy.ts";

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
 * to save. An entry's key is its kind, a dot and its id.
 */
export class Entries<T extends { name: string }> implements Copied {
  readonly cell: Cell<T[]>;
  #shared = false;

  /** An entry for which `read` throws or gives nothing is passed over, and left as it is. */
  constructor(readonly kind: string, private read: (text: string) => T | undefined) {
    this.cell = new Cell(this.#readAll());
  }

  #readAll(): T[] {
    return this.keys()
      .flatMap((key) => orIfStorageFails([], () => this.read(this.textOf(key)!) ?? []))
      .sort((a, b) => a.name.localeCompare(b.name, LANGUAGE));
  }

  keys(): string[] {
    return orIfStorageFails([], () => Object.keys(localStorage))
      .filter((key) => key.startsWith(`${PREFIX}${this.kind}.`))
      .map((key) => key.slice(PREFIX.length));
  }

  textOf(key: string): string | null {
    return orIfStorageFails(null, () => localStorage.getItem(PREFIX + key));
  }

  isSound(text: string): boolean {
    return orIfStorageFails(false, () => !!this.read(text));
  }

  write(key: string, text: string | null): boolean {
    return orIfStorageFails(false, () => {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      this.refresh();
      return true;
    });
  }

  refresh(): void {
    this.cell.set(this.#readAll());
  }

  /** Merges with the server's copy now, and after each change. */
  share(): void {
    this.#shared = true;
    mergeWithServer(this);
  }

  #change(id: string, text: string | null): boolean {
    const done = this.write(`${this.kind}.${id}`, text);
    if (this.#shared) mergeWithServer(this);
    return done;
  }

  has(id: string): boolean {
    return this.textOf(`${this.kind}.${id}`) !== null;
  }

  /** Returns whether the browser kept it. */
  set(id: string, entry: unknown): boolean {
    return this.#change(id, JSON.stringify(entry));
  }

  delete(id: string): void {
    this.#change(id, null);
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
