import { mdiLock, mdiReply } from "@mdi/js";
import * as say from "words";
import { Icon, IconButton } from "../../components/Icon.tsx";
import { Name } from "../../components/Name.tsx";
import { marked, useRoomNames } from "../../components/Room.tsx";
import { useParty } from "../../platform/party.ts";
import type { ChatLine } from "../../protocol.gen.ts";

export function Speaker({ line: { by, to, room, heard_in } }: { line: ChatLine }) {
  const rooms = useRoomNames();
  const { me } = useParty();
  const speaker = { mine: by === me, name: <Name of={by} /> };
  return (
    <b class="speaker">
      {to !== undefined && <Icon path={mdiLock} />}
      {to !== undefined
        ? say.chat_panel_whisperer({ ...speaker, hearer: <Name of={to} /> })
        : room && !heard_in
        ? say.chat_panel_speaker_in({ ...speaker, ...marked(room, rooms) })
        : say.chat_panel_speaker(speaker)}
    </b>
  );
}

export function Line({ line, onReply }: { line: ChatLine; onReply?(): void }) {
  const { me, nameOf } = useParty();
  return (
    <div class={`line ${line.by === me ? "mine" : ""} ${line.to === undefined ? "" : "whisper"}`}>
      <p>
        <Speaker line={line} /> <bdi class="said">{line.text}</bdi>
      </p>
      {onReply && (
        <IconButton
          path={mdiReply}
          look="onward"
          label={say.chat_panel_whisper_back({ name: nameOf(line.by) })}
          onClick={onReply}
        />
      )}
    </div>
  );
}
