import { mdiAccountPlus, mdiKey, mdiVolumeHigh, mdiVolumeOff } from "@mdi/js";
import { ActButton, Button } from "../components/Button.tsx";
import { useCell } from "../platform/cell.ts";
import { becomeSomeoneElse } from "../platform/identity.ts";
import { useParty } from "../platform/party.ts";
import { chime, muted } from "../platform/sound.ts";

/** The end of every menu. */
export function DeviceOptions({ onClose }: { onClose(): void }) {
  const { view, hosting } = useParty();
  const silent = useCell(muted);
  function toggleSound() {
    muted.set(!silent);
    if (silent) chime();
  }
  return (
    <>
      <Button icon={silent ? mdiVolumeOff : mdiVolumeHigh} onClick={toggleSound}>
        Sound is {silent ? "off" : "on"}
      </Button>
      {!hosting && (
        <ActButton icon={mdiKey} action={{ do: "claim_hosting" }} onDone={onClose}>
          Ask to take over as host
        </ActButton>
      )}
      {!view.table && (
        <Button icon={mdiAccountPlus} onClick={() => becomeSomeoneElse(view.party.code)}>
          Join as someone else in this tab
        </Button>
      )}
    </>
  );
}
