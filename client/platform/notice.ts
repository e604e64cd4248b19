import { Cell } from "./cell.ts";

const SHOWN_FOR_MS = 5_000;

/** A sentence for this player alone, such as why a tap did nothing. */
export const notice = new Cell("");

/** Why the whole game is held up, for as long as it is. */
export const holdUp = new Cell("");

let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string): void {
  clearTimeout(timer);
  notice.set(text);
  timer = setTimeout(() => notice.set(""), SHOWN_FOR_MS);
}
