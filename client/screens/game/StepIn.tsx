import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { useParty } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";
import { AskToHost } from "../Claims.tsx";
import { LendButton, LendToAnyone } from "../lending/LendButton.tsx";
import { PlayAgain } from "../lobby/PlayAgain.tsx";
import { useAwaited, useUntold } from "./awaited.ts";
import { Rescue } from "./Rescue.tsx";

/** Beside the words for a wait, the ways out of it. */
export function StepIn({ game }: { game: GameView }) {
  const { view: { can, hand }, hosting } = useParty();
  const awaited = useAwaited(game);
  const untold = useUntold(game);
  if (can.join && !hosting && !hand) return <PlayAgain />;
  if (untold.players.length && !game.paused) {
    return <Button onClick={untold.told}>{say.lending_told}</Button>;
  }
  return (
    <>
      {hosting
        ? can.move_on && game.waiting && game.phase !== "dealt" && <Rescue game={game} />
        : (game.waiting || game.paused) && <AskToHost />}
      {awaited && !game.paused && <LendButton player={awaited.player} />}
      {game.phase === "calls" && <LendToAnyone short />}
    </>
  );
}
