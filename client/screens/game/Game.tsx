import { useEffect } from "preact/hooks";
import { lazy } from "../../platform/lazy.tsx";
import { useWakeLock } from "../../platform/page.ts";
import { useParty } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";
import "../../styles/game.css";
import { HowToPlay } from "../HowToPlayButton.tsx";
import { Bell } from "./Bell.tsx";
import { Move, useMoveToMake } from "./Move.tsx";
import { Table } from "./Table.tsx";

const Ending = lazy(async () => (await import("../ending/Ending.tsx")).Ending);

export function Game({ game }: { game: GameView }) {
  const { room } = useParty().view;
  const { pending, made } = useMoveToMake();
  useWakeLock();
  useEffect(() => {
    Ending.prefetch();
    HowToPlay.prefetch();
  }, []);
  const move = pending && room && <Move room={room.name} game={game} onDone={made} />;
  return (
    <>
      {game.verdict && !move
        ? <Ending game={game} verdict={game.verdict} />
        : <Table game={game} />}
      {move}
      <Bell game={game} />
    </>
  );
}
