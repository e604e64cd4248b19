import { useEffect } from "preact/hooks";
import { shareCards } from "./definitions/savedCards.ts";
import { sharePlaysets } from "./saved.ts";

/** For a screen on which playsets and cards are listed or saved. */
export function useServerCopy(): void {
  useEffect(() => {
    sharePlaysets();
    shareCards();
  }, []);
}
