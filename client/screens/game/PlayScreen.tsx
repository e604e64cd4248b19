import * as say from "words";
import { numbered, useParty } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";
import { ForALatecomer } from "../lesson/places.tsx";
import { useAwaiting } from "./awaiting.ts";
import { Briefing } from "./Briefing.tsx";
import { useCramped } from "./cramped.ts";
import { Dock } from "./Dock.tsx";
import { useDraft } from "./draft.ts";
import { Header } from "./Header.tsx";
import { useUnread } from "./inbox.ts";
import { Call, HeldAnswer, Prompt, RoomBar, Roster, Situation } from "./lazy.ts";
import { Overview, Roamers } from "./Overview.tsx";

function CallsMade({ game }: { game: GameView }) {
  const calls = numbered(game.notes).filter(([, note]) => note.kind === "call");
  return <>{calls.map(([id, { text }]) => <p class="memo call-made" key={id}>{text}</p>)}</>;
}

export function PlayScreen({ game }: { game: GameView }) {
  const { room, hand, can } = useParty().view;
  const draft = useDraft();
  const unread = useUnread(hand, game);
  const awaiting = useAwaiting(unread);
  const cramped = useCramped();
  const briefed = room && hand && game.phase === "dealt";
  const looks = [room && `room-${room.name}`, cramped && "cramped", can.call && "calling"];
  const bar = room && !briefed && !can.call && <RoomBar game={game} room={room} draft={draft} />;
  const situation = <Situation game={game} />;
  return (
    <div class={`play-screen ${looks.filter(Boolean).join(" ")}`}>
      <Header game={game} />
      <main>
        {!cramped && bar}
        <div
          class={`play-body scrolls ${briefed ? "dealt" : ""}`}
          tabIndex={0}
          role="group"
          aria-label={say.game_players}
        >
          {cramped && bar}
          <CallsMade game={game} />
          {!hand && <ForALatecomer />}
          {can.call
            ? <Call offer={can.call} />
            : !room || !hand
            ? <Overview game={game} />
            : briefed
            ? <Briefing game={game} room={room.name} hand={hand} />
            : <Roster game={game} room={room} draft={draft} awaiting={awaiting} />}
          {room && !can.call && <Roamers game={game} />}
          {cramped && !can.call && <p class="hint roamer">{situation}</p>}
        </div>
        <div class="thumb-zone">
          <Prompt game={game} draft={draft} unread={unread} awaiting={awaiting}>
            {!cramped && situation}
          </Prompt>
          {hand && <Dock hand={hand} />}
        </div>
        <HeldAnswer awaiting={awaiting} unread={unread} />
      </main>
    </div>
  );
}
