import { mdiLock, mdiReply } from "@mdi/js";
import { Icon, IconButton } from "../../components/Icon.tsx";
import { RoomMark } from "../../components/Marks.tsx";
import { Name } from "../../components/Name.tsx";
import { useParty } from "../../platform/party.ts";
import type { ChatLine } from "../../protocol.gen.ts";

export function Speaker({ line: { by, to, room, heard_in } }: { line: ChatLine }) {
  const { me } = useParty();
  const speaker = by === me ? "You" : <Name of={by} />;
  if (to === undefined) {
    return (
      <b class="speaker">
        {speaker}
        {room && !heard_in && (
          <>
            {" in room "}
            <RoomMark room={room} />
          </>
        )}
      </b>
    );
  }
  return (
    <b class="speaker">
      <Icon path={mdiLock} />
      {speaker} {by === me ? "whisper to " : "whispers to you"}
      {by === me && <Name of={to} />}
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
          label={`Whisper back to ${nameOf(line.by)}`}
          onClick={onReply}
        />
      )}
    </div>
  );
}
