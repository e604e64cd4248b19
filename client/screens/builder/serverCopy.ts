/** Keeps what is saved here in step with the copy on the host's own server. */

import { RefusedError, request } from "../../platform/api.ts";
import { Cell } from "../../platform/cell.ts";
import { shelfToken } from "../../platform/identity.ts";
import { deviceStorage } from "../../platform/storage.ts";
import { direction, printOf } from "./merging.ts";

export interface Copied {
  kind: string;
  keys(): string[];
  textOf(key: string): string | null;
  isSound(text: string): boolean;
  /** Returns whether the browser did it. */
  write(key: string, text: string | null): boolean;
}

/** For each kind, whether the server has them all, or else the `trouble` that it gave. */
export const serverCopy = new Cell<Record<string, { whole?: boolean; trouble?: string }>>({});

async function merge(local: Copied): Promise<boolean> {
  const token = shelfToken();
  const { entries } = await request<{ entries?: Record<string, string | null> }>("shelf", {
    token,
  });
  if (!entries) return false;
  const prefix = `${local.kind}.`;
  const here = local.keys();
  // Those that are not here come first, so that deleting makes room on a full shelf.
  const absent = Object.keys(entries).filter((key) =>
    key.startsWith(prefix) && !here.includes(key)
  );
  let whole = true;
  for (const key of [...absent, ...here]) {
    const [mine, theirs] = [local.textOf(key), entries[key]];
    if ([mine, theirs].some((text) => text && !local.isSound(text))) continue;
    const agreed = deviceStorage.get<string>(`agreed.${key}`);
    const way = direction(mine, theirs, agreed);
    if (way === "send") await request("shelf/entry", { token, body: { key, text: mine } });
    if (way === "clash") whole = false;
    else if (way !== "take" || local.write(key, theirs!)) {
      const print = printOf(way === "take" ? theirs! : mine);
      if (print !== agreed) deviceStorage.set(`agreed.${key}`, print ?? null);
    }
  }
  return whole;
}

let queue = Promise.resolve();

/** A merge that fails loses nothing: the next one finds the same differences. */
export function mergeWithServer(local: Copied): void {
  if (ON_SITE) return;
  queue = queue.then(async () => {
    const state = await merge(local).then(
      (whole) => ({ whole }),
      (error) => ({ trouble: error instanceof RefusedError ? error.message : undefined }),
    );
    serverCopy.set({ ...serverCopy.value, [local.kind]: state });
  });
}
