import { mdiHistory } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Cell, useCell } from "../../platform/cell.ts";
import { overlay } from "../../platform/overlay.ts";
import { type Party, useParty } from "../../platform/party.ts";
import { useStoredForSeat } from "../../platform/progress.ts";
import { deviceStorage } from "../../platform/storage.ts";
import { openRecap } from "./openRecap.tsx";

/** The ending that this page showed last, as a dialog for when the party has gone on. */
export const lastEnding = new Cell<{ game: number; dialog: ComponentChildren } | null>(null);

/** The number of the last game whose ending this seat was shown, or 0. */
export const useLastEnded = () => useStoredForSeat(deviceStorage, "ended", 0);

/** When the host goes on, a guest who is looking at the ending keeps it until they close it. */
export function useEndingKept({ view: { party, game, me }, live }: Pick<Party, "view" | "live">) {
  const reading = useRef(0);
  useLayoutEffect(() => {
    const ending = lastEnding.value;
    const goneOn = reading.current === ending?.game && !game?.verdict;
    if (goneOn && !document.hidden && !overlay.value) overlay.set(ending.dialog);
    reading.current = live && game?.verdict && me.id !== party.host ? party.game : 0;
  });
}

export function LastResultButton({ onOpen }: { onOpen?(): void }) {
  const { party, game } = useParty().view;
  const ending = useCell(lastEnding);
  const [ended] = useLastEnded();
  if (!ended || ended !== party.game - (game ? 1 : 0)) return null;
  function open() {
    onOpen?.();
    // After a reload, only the server remembers.
    if (ending?.game === ended) overlay.set(ending.dialog);
    else openRecap(ended);
  }
  return <Button icon={mdiHistory} onClick={open}>{say.lobby_last_result}</Button>;
}
