import * as say from "words";
import { Switch } from "../../components/Switch.tsx";
import { useParty } from "../../platform/party.ts";
import { VoiceSetUp } from "./lazy.ts";

export function RemoteSwitch() {
  const { view: { chat }, act } = useParty();
  return (
    <div class="stack">
      <Switch
        on={!!chat}
        onChange={(remote) => act({ do: "set_remote", remote })}
      >
        <span>
          {say.chat_panel_remote_play}
        </span>
      </Switch>
      {chat && <VoiceSetUp />}
    </div>
  );
}
