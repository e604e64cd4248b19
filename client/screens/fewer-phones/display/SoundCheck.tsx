import { mdiBellRing, mdiVolumeOff } from "@mdi/js";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Icon } from "../../../components/Icon.tsx";
import { Switch } from "../../../components/Switch.tsx";
import { useCell } from "../../../platform/cell.ts";
import { staysAwake } from "../../../platform/page.ts";
import { audible, checkBell, muted } from "../../../platform/sound.ts";
import { hasVoice, listsVoices } from "../../../platform/speech.ts";
import { announce, announcing } from "./announcements.ts";

function setAnnouncing(on: boolean) {
  announcing.set(on);
  announce(say.display_announcing);
}

export function Wakefulness() {
  if (useCell(staysAwake)) {
    return <p class="hint">{say.display_stays_awake}</p>;
  }
  return (
    <p class="memo">
      {say.display_keep_awake}
    </p>
  );
}

export function SoundCheck() {
  const silent = useCell(muted);
  const speaking = useCell(announcing);
  const canSpeak = useCell(hasVoice);
  return (
    <section class="stack">
      <h2>{say.display_sound_and_screen}</h2>
      <Button icon={mdiBellRing} onClick={checkBell}>{say.display_test_bell}</Button>
      <p class="hint">{say.display_volume_hint}</p>
      <Switch on={!silent} onChange={(on) => muted.set(!on)}>{say.display_sound}</Switch>
      <Switch on={speaking} onChange={setAnnouncing}>{say.display_speak}</Switch>
      {speaking && !canSpeak && (
        <p class="hint">{listsVoices() ? say.languages_no_voice : say.display_no_voice}</p>
      )}
      <Wakefulness />
    </section>
  );
}

/** A browser makes no sound until it is tapped, which is easy to forget after a reload. */
export function SilenceWarning() {
  const allowed = useCell(audible);
  if (useCell(muted) || allowed) return null;
  return (
    <button type="button" class="silence" onClick={checkBell}>
      <Icon path={mdiVolumeOff} /> {say.display_tap_for_sound}
    </button>
  );
}
