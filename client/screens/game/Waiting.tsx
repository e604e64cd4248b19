import { Name } from "../../components/Name.tsx";
import { useParty } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";

function WaitingFor({ player, to }: { player: number; to: string }) {
  return (
    <>
      Waiting for <Name of={player} /> to {to}.
    </>
  );
}

/** Who or what is awaited, when nothing needs this player. */
export function Waiting({ game }: { game: GameView }) {
  const { room, party, plan, can } = useParty().view;
  if (game.phase === "dealt") return <WaitingFor player={party.host} to="start the clock" />;
  if (!room || game.phase === "calls") return <>{game.waiting ?? "The round is on."}</>;
  if (room.turn !== undefined) return <WaitingFor player={room.turn} to="reveal or pass" />;
  if (room.offer && room.leader === undefined) {
    return <WaitingFor player={room.offer.to} to="take the lead" />;
  }
  if (can.appoint && !can.appoint.why) {
    return (
      <>
        <b>Your room needs a leader.</b> Tap a name to appoint one.
      </>
    );
  }
  const sending = game.phase === "choosing" || (game.phase === "round" && game.waiting);
  if (sending && !game.ready[room.name] && room.leader !== undefined && !can.send) {
    return <WaitingFor player={room.leader} to="send hostages" />;
  }
  const sharing = plan.showing === "none" ? "" : "to share cards or ";
  return <>{game.waiting ?? `Tap a name ${sharing}to vote.`}</>;
}
