import { mdiClose } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { ActButton, Button } from "../../components/Button.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { Names } from "../../components/Name.tsx";
import { useCell } from "../../platform/cell.ts";
import { numbered, useParty } from "../../platform/party.ts";
import type { VoiceView } from "../../protocol.gen.ts";
import type { Call } from "./call.ts";
import type { MicrophoneState } from "./microphone.ts";

const MICROPHONE_TROUBLES: Partial<Record<MicrophoneState, string>> = {
  insecure: say.call_insecure,
  refused: say.call_refused,
  missing: say.call_no_microphone,
  busy: say.call_microphone_busy,
};

/** Each thing that is amiss, by a key that changes when it does. */
function useTroubles(call: Call, voice: VoiceView): [string, ComponentChildren][] {
  const microphone = useCell(call.microphone.state);
  const lost = numbered(useCell(call.mesh.people))
    .filter(([, reach]) => reach === "unreachable").map(([player]) => player);
  const troubles: [string, ComponentChildren][] = [
    [`${voice.why_not}`, voice.why_not],
    [microphone, MICROPHONE_TROUBLES[microphone]],
    [`${lost}`, lost.length > 0 && say.call_unreachable({ names: <Names of={lost} /> })],
  ];
  return troubles.filter(([, sentence]) => sentence);
}

interface Props {
  call: Call;
  voice: VoiceView;
  place: "folded" | "open" | "sheet";
}

/** What a player must know of the call. Outside the sheet, a trouble can be put away. */
export function Notes({ call, voice, place }: Props) {
  const { chat } = useParty().view;
  const troubles = useTroubles(call, voice), keys = troubles.map(([key]) => key);
  const [read, setRead] = useState<string[]>([]);
  useEffect(() => setRead((read) => read.filter((key) => keys.includes(key))), [`${keys}`]);
  const blocked = useCell(call.loudspeakers.blocked);
  const elsewhere = !voice.why_not && chat?.rooms.find((room) => room !== voice.room);
  return (
    <div class="voice-notes" aria-live={place === "sheet" ? undefined : "polite"}>
      {blocked && (
        <div class="voice-note">
          <p>{say.call_blocked}</p>
          <Button look="primary" onClick={call.loudspeakers.resume}>{say.call_unblock}</Button>
        </div>
      )}
      {troubles.filter(([key]) => !read.includes(key)).map(([key, sentence]) => (
        <div class="voice-note" key={key}>
          <p>{sentence}</p>
          {place !== "sheet" && (
            <IconButton
              path={mdiClose}
              label={say.call_put_away}
              onClick={() => setRead([...read, key])}
            />
          )}
        </div>
      ))}
      {chat?.emoji_only && place !== "folded" && (
        <div class="voice-note">
          <p>{say.call_stay_silent}</p>
        </div>
      )}
      {elsewhere && (
        <div class="voice-note by-room">
          <p>{say.call_visiting({ room: voice.room! })}</p>
          <ActButton action={{ do: "visit", room: elsewhere }}>
            {say.call_visit({ room: elsewhere })}
          </ActButton>
        </div>
      )}
    </div>
  );
}
