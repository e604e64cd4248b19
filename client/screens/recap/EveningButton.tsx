import { mdiTrophy } from "@mdi/js";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { useParty } from "../../platform/party.ts";
import { openEvening } from "./openRecap.tsx";

export function EveningButton({ onOpen }: { onOpen?(): void }) {
  if (!useParty().view.party.finished) return null;
  function open() {
    onOpen?.();
    openEvening();
  }
  return <Button icon={mdiTrophy} onClick={open}>{say.evening_screen_open}</Button>;
}
