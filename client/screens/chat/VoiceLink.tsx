import { mdiHeadset } from "@mdi/js";
import * as say from "words";
import { Icon } from "../../components/Icon.tsx";
import { type RoomName, useParty } from "../../platform/party.ts";

/** A browser is stricter about addresses than the server is. */
function hostOf(link: string): string | undefined {
  try {
    return new URL(link).hostname;
  } catch {
    return undefined;
  }
}

/** With no `room`, it leads to the lobby's call. */
export function VoiceLink({ room }: { room?: RoomName }) {
  const { chat } = useParty().view;
  const link = room ? chat?.voice[room] : chat?.lobby_voice;
  const host = link && hostOf(link);
  if (!host) return null;
  return (
    <a
      class={`voice-link ${room ? `room-${room}` : "for-all"}`}
      href={link}
      target="_blank"
      rel="noopener noreferrer"
    >
      <Icon path={mdiHeadset} />
      <span>
        {room ? say.chat_panel_join_call({ room }) : say.chat_panel_join_lobby_call}{" "}
        <small>{host}</small>
      </span>
    </a>
  );
}
