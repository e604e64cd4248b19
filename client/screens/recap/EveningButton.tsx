import { mdiTrophy } from "@mdi/js";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { useParty } from "../../platform/party.ts";
import { openEvening } from "./openRecap.tsx";

export function EveningButton({ small, onOpen }: { small?: boolean; onOpen?(): void }) {
  if (!useParty().view.party.finished) return null;
  function open() {
    onOpen?.();
    openEvening();
  }
  if (small) return <IconButton path={mdiTrophy} label={say.evening_screen_open} onClick={open} />;
  return <Button icon={mdiTrophy} onClick={open}>{say.evening_screen_open}</Button>;
}
