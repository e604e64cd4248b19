import { mdiMapMarkerPath } from "@mdi/js";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { useParty } from "../../platform/party.ts";
import { openRecap } from "./openRecap.tsx";

export function RecapButton() {
  const { game } = useParty().view.party;
  return (
    <Button icon={mdiMapMarkerPath} onClick={() => openRecap(game)}>{say.recap_screen_see}</Button>
  );
}
