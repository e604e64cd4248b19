import { Cell, useCell } from "../../platform/cell.ts";
import { useParty } from "../../platform/party.ts";
import { deviceStorage, type tabStorage } from "../../platform/storage.ts";

type Shelf = typeof tabStorage;

const cells = new Map<string, Cell<unknown>>();

/** A value that survives a reload, and that every component which uses it follows. */
export function useStored<T>(shelf: Shelf, key: string, initial: T) {
  if (!cells.has(key)) cells.set(key, new Cell(shelf.get(key) ?? initial));
  const cell = cells.get(key) as Cell<T>;
  function change(next: (now: T) => T) {
    cell.set(next(cell.value));
    shelf.set(key, cell.value);
  }
  return [useCell(cell), change] as const;
}

export function useStoredForSeat<T>(shelf: Shelf, name: string, initial: T) {
  const { view: { party }, me } = useParty();
  return useStored(shelf, `${name}.${party.code}.${me}`, initial);
}

export function useMuted() {
  const [muted, change] = useStoredForSeat<number[]>(deviceStorage, "muted", []);
  const toggle = (player: number) =>
    change((now) => now.includes(player) ? now.filter((id) => id !== player) : [...now, player]);
  return { muted, toggle };
}
