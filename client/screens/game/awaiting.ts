import { useState } from "preact/hooks";
import type { Unread } from "./inbox.ts";

/** The finger that asked for a share or accepted one, for as long as it stays down. */
export interface Awaiting {
  held?: { player: number; since: number; fingerY: number };
  hold(player: number, fingerY: number): void;
  release(): void;
}

export function useAwaiting(unread: Unread): Awaiting {
  const [held, setHeld] = useState<Awaiting["held"]>();
  return {
    held,
    hold: (player, fingerY) => setHeld({ player, since: unread.newest, fingerY }),
    release: () => setHeld(undefined),
  };
}
