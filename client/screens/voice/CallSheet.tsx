import { mdiPhoneHangup, mdiVolumeHigh } from "@mdi/js";
import * as say from "words";
import { ActButton, Button } from "../../components/Button.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Name } from "../../components/Name.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { Switch } from "../../components/Switch.tsx";
import { useCell } from "../../platform/cell.ts";
import { numbered, useParty } from "../../platform/party.ts";
import type { VoiceView } from "../../protocol.gen.ts";
import type { Call } from "./call.ts";
import { Notes } from "./Notes.tsx";
import { MicrophoneChoice, SoundCheck } from "./SoundCheck.tsx";

interface Props {
  call: Call;
  voice: VoiceView;
  onClose(): void;
}

function Person({ call, voice, player, onClose }: Props & { player: number }) {
  const { nameOf } = useParty();
  const reach = useCell(call.mesh.people)[player] ?? "absent";
  const volumes = useCell(call.volumes), speaking = useCell(call.speaking).includes(player);
  return (
    <li class={`voice-person ${speaking ? "speaking" : ""}`}>
      <div>
        <strong>
          <Name of={player} /> <Icon path={mdiVolumeHigh} />
        </strong>{" "}
        <small>{say.call_reach({ reach })}</small>
      </div>
      {reach === "connected" && !voice.why_not_aside && (
        <ActButton action={{ do: "step_aside", player }} onDone={onClose}>
          {say.call_step_aside}
        </ActButton>
      )}
      {reach === "connected" && (
        <input
          type="range"
          aria-label={say.call_volume_of({ name: nameOf(player) })}
          min={0}
          max={100}
          step={5}
          value={100 * (volumes[player] ?? 1)}
          onInput={({ currentTarget }) =>
            call.volumes.set({ ...volumes, [player]: currentTarget.valueAsNumber / 100 })}
        />
      )}
    </li>
  );
}

export function CallSheet(props: Props) {
  const { call, voice, onClose } = props;
  const { me, act } = useParty();
  const others = numbered(voice.circle).map(([player]) => player).filter((id) => id !== me);
  const pushToTalk = useCell(call.pushToTalk);
  const partner = voice.asides?.find((pair) => pair.includes(me!))?.find((id) => id !== me);
  function leave() {
    if (partner !== undefined) act({ do: "step_back", player: partner });
    call.leave();
  }
  return (
    <Sheet title={say.call_title} onClose={onClose}>
      <Notes call={call} voice={voice} place="sheet" />
      {others.length > 0 && (
        <ul class="choices">
          {others.map((player) => <Person key={player} player={player} {...props} />)}
        </ul>
      )}
      {voice.room && voice.why_not_aside && <p class="hint">{voice.why_not_aside}</p>}
      <MicrophoneChoice call={call} />
      <Switch class="voice-option" on={pushToTalk} onChange={(on) => call.pushToTalk.set(on)}>
        <span>
          {say.call_push_to_talk} <small>{say.call_push_to_talk_hint}</small>
        </span>
      </Switch>
      <SoundCheck call={call} />
      <Button icon={mdiPhoneHangup} onClick={leave}>{say.call_leave}</Button>
    </Sheet>
  );
}
