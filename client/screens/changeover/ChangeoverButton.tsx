import * as say from "words";
import { SheetButton } from "../../components/Button.tsx";
import { possible, useParty } from "../../platform/party.ts";
import { ChangeoverSheet } from "./lazy.ts";

export function ChangeoverButton() {
  const { can, party } = useParty().view;
  if (!possible(can.set_changeover)) return null;
  return (
    <SheetButton look="quiet" opens={(close) => <ChangeoverSheet onClose={close} />}>
      {say.changeover_button({ seconds: party.changeover ?? 0 })}
    </SheetButton>
  );
}
