import { mdiLock, mdiVolumeHigh, mdiVolumeOff } from "@mdi/js";
import { Button } from "../../components/Button.tsx";
import type { ChatView } from "../../protocol.gen.ts";
import { useDraft } from "./draft.ts";
import { useMuted } from "./stored.ts";

interface Props {
  chat: ChatView;
  player: number;
  onDone(): void;
}

export function TalkButtons({ chat, player, onDone }: Props) {
  const { whisperTo } = useDraft(chat);
  const { muted, toggle } = useMuted();
  const silenced = muted.includes(player);
  function whisper() {
    onDone();
    whisperTo(player);
  }
  return (
    <div class="row">
      <Button icon={mdiLock} why={chat.why_not_whisper} onClick={whisper}>Whisper</Button>
      <Button icon={silenced ? mdiVolumeHigh : mdiVolumeOff} onClick={() => toggle(player)}>
        {silenced ? "Unmute" : "Mute"}
      </Button>
    </div>
  );
}
