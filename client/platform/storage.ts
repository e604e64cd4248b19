import { Cell, useCell } from "./cell.ts";

export const PREFIX = "tworooms.v1.";

/** Web storage that falls back on memory, since private modes and QR scanners may refuse it. */
export class Shelf {
  #unsaved = new Map<string, unknown>();
  #cells = new Map<string, Cell<unknown>>();

  /** With no `area`, it keeps everything in memory. */
  constructor(private area?: () => Pick<Storage, "getItem" | "setItem">) {}

  get<T>(key: string): T | undefined {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) as T;
    try {
      return JSON.parse(this.area?.().getItem(PREFIX + key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(key: string, value: unknown): void {
    try {
      if (this.area) return this.area().setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      // It is kept in memory instead.
    }
    this.#unsaved.set(key, value);
  }

  /** The one cell for this key, which survives a reload. It does not follow other tabs. */
  cell<T>(key: string, initial: T): Cell<T> {
    if (!this.#cells.has(key)) {
      const cell = new Cell<unknown>(this.get(key) ?? initial);
      cell.watch(() => this.set(key, cell.value));
      this.#cells.set(key, cell);
    }
    return this.#cells.get(key) as Cell<T>;
  }
}

export const deviceStorage = new Shelf(() => localStorage);
export const tabStorage = new Shelf(() => sessionStorage);

/** Like `useState`, but stored, and shared by every component that uses the key. */
export function useStored<T>(shelf: Shelf, key: string, initial: T) {
  const cell = shelf.cell(key, initial);
  const set = (next: T | ((now: T) => T)) =>
    cell.set(next instanceof Function ? next(cell.value) : next);
  return [useCell(cell), set] as const;
}
