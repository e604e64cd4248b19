import { Name, Names } from "../../components/Name.tsx";
import { News } from "../../components/News.tsx";
import { useParty } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";
import { Briefing } from "./Briefing.tsx";
import { Call } from "./Call.tsx";
import { Dock } from "./Dock.tsx";
import { useDraft } from "./draft.ts";
import { Header } from "./Header.tsx";
import { Overview } from "./Overview.tsx";
import { Prompt } from "./Prompt.tsx";
import { RoomBar, Roster } from "./Roster.tsx";

/** What the news strip says when there is no news. */
function Situation({ game }: { game: GameView }) {
  const { view: { party, room, hand }, me } = useParty();
  if (!hand) {
    return <>You're watching. {!party.members[me!]?.sits_out && "You're in the next deal."}</>;
  }
  if (game.phase === "dealt") return <>Keep your card to yourself.</>;
  if (game.phase === "calls") return <>Nobody show a card yet!</>;
  if (!room) return <>You are in no room: walk and talk in both.</>;
  if (room.turn !== undefined) return <>No talking. Stand in the order shown.</>;
  if (hand.asking) {
    return (
      <>
        You asked <Name of={hand.asking.player} /> to share {hand.asking.what}s.
      </>
    );
  }
  if (room.offer) {
    return (
      <>
        <Name of={room.offer.by} /> offered the lead to <Name of={room.offer.to} />.
      </>
    );
  }
  if (room.votes[me!] !== undefined) return <>{room.majority} votes make a new leader.</>;
  if (room.leader === me && !game.ready[room.name]) {
    return <>You lead. Tick who goes to the other room.</>;
  }
  const arrivals = game.sent.filter((player) => game.seats[player]?.room === room.name);
  if (arrivals.length) {
    return (
      <>
        New in this room: <Names of={arrivals} />.
      </>
    );
  }
  return <>Find out who is on your side.</>;
}

export function Table({ game }: { game: GameView }) {
  const { room, hand, can } = useParty().view;
  const draft = useDraft();
  return (
    <div class={`table ${room ? `room-${room.name}` : ""}`}>
      <Header game={game} />
      <main>
        {room && game.phase !== "dealt" && <RoomBar game={game} room={room} draft={draft} />}
        <div class="table-body" tabIndex={0} role="group" aria-label="Players">
          {can.call
            ? <Call offer={can.call} />
            : !room || !hand
            ? <Overview game={game} />
            : game.phase === "dealt"
            ? <Briefing game={game} room={room.name} hand={hand} />
            : <Roster game={game} room={room} draft={draft} />}
        </div>
        <News>
          <Situation game={game} />
        </News>
        <Prompt game={game} draft={draft} />
        {hand && <Dock hand={hand} />}
      </main>
    </div>
  );
}
