import {
  mdiAccountPlus,
  mdiCellphone,
  mdiHome,
  mdiKey,
  mdiVolumeHigh,
  mdiVolumeOff,
} from "@mdi/js";
import * as say from "words";
import { ActButton, Button, SheetButton } from "../components/Button.tsx";
import { Sheet } from "../components/Sheet.tsx";
import { useCell } from "../platform/cell.ts";
import { switchSeat } from "../platform/identity.ts";
import { useParty } from "../platform/party.ts";
import { navigate } from "../platform/route.ts";
import { chime, muted, unmuteFor } from "../platform/sound.ts";
import { EveningButton } from "./recap/EveningButton.tsx";
import { LastResultButton } from "./recap/lastEnding.tsx";
import { Invitation } from "./Invitation.tsx";
import { LanguageButton } from "./languages/LanguageButton.tsx";
import { CardLanguageButton } from "./languages/CardLanguageButton.tsx";
import { startLending } from "./lending/LendButton.tsx";
import { OtherSeats } from "./OtherSeats.tsx";

function PhoneTrouble({ onClose }: { onClose(): void }) {
  const { view: { party }, me } = useParty();
  return (
    <Sheet title={say.seat_help_in} onClose={onClose}>
      <p>{say.seat_dead_battery}</p>
      <Invitation />
      <Button onClick={() => switchSeat(party.code, me, {})}>
        {say.seat_join_as_another}
      </Button>
    </Sheet>
  );
}

/** The end of every menu. */
export function DeviceOptions({ onClose }: { onClose(): void }) {
  const { view, loan } = useParty();
  const silent = useCell(muted);
  const toggleSound = () => silent ? unmuteFor(chime) : muted.set(true);
  function lend() {
    onClose();
    startLending();
  }
  return (
    <>
      {view.game && <LastResultButton onOpen={onClose} />}
      {view.game && <EveningButton onOpen={onClose} />}
      <Button icon={silent ? mdiVolumeOff : mdiVolumeHigh} onClick={toggleSound}>
        {say.common_sound({ on: !silent })}
      </Button>
      {loan ? <CardLanguageButton player={view.me.id!} /> : <LanguageButton />}
      {view.can.claim_hosting && (
        <ActButton icon={mdiKey} action={{ do: "claim_hosting" }} onDone={onClose}>
          {say.seat_take_over}
        </ActButton>
      )}
      {view.can.claim_for_guest && (
        <Button icon={mdiCellphone} onClick={lend}>{say.seat_lend_phone}</Button>
      )}
      {!ON_SITE && !view.table && !loan && (
        <SheetButton icon={mdiAccountPlus} opens={(close) => <PhoneTrouble onClose={close} />}>
          {say.seat_help_in}
        </SheetButton>
      )}
      {!loan && (
        <>
          <OtherSeats />
          <Button icon={mdiHome} onClick={() => navigate("/")}>{say.common_home}</Button>
        </>
      )}
    </>
  );
}

export function DeviceMenu({ onClose }: { onClose(): void }) {
  return (
    <Sheet title={say.common_menu} onClose={onClose}>
      <DeviceOptions onClose={onClose} />
    </Sheet>
  );
}
