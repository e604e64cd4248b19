/** The tab's history, in which each open dialog has an entry, so that Back closes it. */

import { Cell } from "./cell.ts";

const GIVE_UP_AFTER_MS = 2_000;

interface OpenDialog {
  id: string;
  element: HTMLDialogElement;
  dismiss(): void;
}

/** The last is on top. */
export const dialogs = new Cell<OpenDialog[]>([]);

/** What Back undoes once no dialog is open, such as an unfolded chat. The last goes first. */
export const layers = new Cell<{ dismiss(): void }[]>([]);

const undoable = () => [...layers.value, ...dialogs.value];

const kept: Record<string, string> = {};
let address = location.href;
/** Set while the page itself goes back, which takes a moment. */
let rewinding: ReturnType<typeof setTimeout> | undefined;
let departure: (() => void) | undefined;
let reloading = false;

const depth = (): number => history.state?.dialogs ?? 0;

export function writeEntry(how: "pushState" | "replaceState", dialogs: number, path?: string) {
  history[how]({ ...history.state, ...kept, dialogs }, "", path);
  address = location.href;
}

/** Keeps a value through a reload, whichever dialogs open or close before it. */
export function keepInHistory(key: string, value: string): void {
  kept[key] = value;
  writeEntry("replaceState", depth());
}

function matchDialogs() {
  if (rewinding || reloading) return;
  const wanted = departure ? 0 : undoable().length;
  if (depth() > wanted) {
    // A browser says nothing if it has dropped the entries to go back to.
    rewinding = setTimeout(() => arrive(wanted), GIVE_UP_AFTER_MS);
    history.go(wanted - depth());
  } else if (departure) {
    const depart = departure;
    departure = undefined;
    depart();
    setTimeout(matchDialogs);
  } else {
    for (let next = depth() + 1; next <= wanted; next++) writeEntry("pushState", next);
  }
}

function arrive(at: number) {
  const byUser = !rewinding && address === location.href;
  clearTimeout(rewinding);
  rewinding = undefined;
  writeEntry("replaceState", at);
  if (byUser) undoable().slice(at).reverse().forEach((open) => open.dismiss());
  // By then, the dialogs that are going have gone.
  setTimeout(matchDialogs);
}

/** Calls `depart` once the dialogs' entries are out of the way: at once, if there are none. */
export function leavePage(depart: () => void): void {
  // A slow reload may have been stopped.
  reloading = false;
  departure = depart;
  matchDialogs();
}

/** The dialogs stay up until the new page comes, but get no entries for it to go back over. */
export function reloadAt(path: string): void {
  leavePage(() => {
    reloading = true;
    writeEntry("replaceState", 0, path);
    location.reload();
  });
}

export function followHistory(): void {
  // Closing a dialog must not scroll the page to where it was when the dialog opened.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => arrive(depth()));
  // A dialog that replaces another takes over its entry.
  for (const open of [layers, dialogs]) open.watch(() => queueMicrotask(matchDialogs));
  matchDialogs();
}
