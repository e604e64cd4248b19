import { mdiHeadset, mdiVolumeHigh } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Icon } from "../../components/Icon.tsx";
import { Name } from "../../components/Name.tsx";
import { useCell } from "../../platform/cell.ts";
import { connections } from "../../platform/connection.ts";
import { numbered, useParty } from "../../platform/party.ts";
import type { VoiceView } from "../../protocol.gen.ts";
import "../../styles/voice-call.css";
import { Call } from "./call.ts";
import { CallSheet } from "./CallSheet.tsx";
import { MicrophoneButton } from "./MicrophoneButton.tsx";
import { Notes } from "./Notes.tsx";

interface Props {
  voice: VoiceView;
  folded: boolean;
}

function useConnected(call: Call): number[] {
  const people = numbered(useCell(call.mesh.people));
  return people.filter(([, reach]) => reach === "connected").map(([player]) => player);
}

/** Folded, it shows only those who speak. A screen reader is spared, as its user hears them. */
function Speakers({ call, folded }: { call: Call; folded: boolean }) {
  const { me } = useParty();
  const speaking = useCell(call.speaking), connected = useConnected(call);
  return (
    <ul class="voice-people" aria-hidden="true">
      {(folded ? speaking : [me!, ...connected]).map((player) => (
        <li key={player} class={speaking.includes(player) ? "speaking" : ""}>
          <Icon path={mdiVolumeHigh} />
          <Name of={player} />
        </li>
      ))}
    </ul>
  );
}

function Controls({ call, voice, folded }: Props & { call: Call }) {
  const [open, setOpen] = useState(false);
  const others = useConnected(call).length;
  const label = say.call_open({ others });
  return (
    <>
      <Notes call={call} voice={voice} place={folded ? "folded" : "open"} />
      <div class="voice-controls">
        <Speakers call={call} folded={folded} />
        <MicrophoneButton call={call} />
        <button
          type="button"
          class="icon-button voice-options"
          aria-label={label}
          title={label}
          data-purpose="voice"
          onClick={() => setOpen(true)}
        >
          <Icon path={mdiHeadset} />
          {others > 0 && <small aria-hidden="true">{others}</small>}
        </button>
      </div>
      {open && <CallSheet call={call} voice={voice} onClose={() => setOpen(false)} />}
    </>
  );
}

export function InCall(props: Props) {
  useCell(connections);
  const call = Call.in(useParty().view.party.code);
  return call ? <Controls call={call} {...props} /> : null;
}
