import { mdiHeadset } from "@mdi/js";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { useCell } from "../../platform/cell.ts";
import { lazy } from "../../platform/lazy.tsx";
import { useParty } from "../../platform/party.ts";
import "../../styles/voice.css";
import { Asides } from "./Asides.tsx";
import { wishIn } from "./wish.ts";

const InCall = lazy(async () => (await import("./InCall.tsx")).InCall);

/** Where it is `folded`, it shares one line with the chat. */
export function VoiceBar({ folded }: { folded: boolean }) {
  const { view: { voice, party }, me } = useParty();
  const wish = wishIn(party.code);
  const joined = useCell(wish);
  const company = Object.entries(party.members)
    .some(([id, { bot, no_phone }]) => Number(id) !== me && !bot && !no_phone);
  if (ON_SITE || !voice || !(company || joined)) return null;
  const unable = "RTCPeerConnection" in window ? undefined : say.call_no_webrtc;
  return (
    <>
      <Asides voice={voice} />
      {joined ? <InCall voice={voice} folded={folded} /> : (
        <div class="voice-controls">
          <Button icon={mdiHeadset} why={unable} onClick={() => wish.set("talk")}>
            {say.call_join}
          </Button>
        </div>
      )}
    </>
  );
}
