import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { useParty } from "../../../platform/party.ts";
import { useProgress } from "../../../platform/progress.ts";
import { deviceStorage, useStored } from "../../../platform/storage.ts";
import type { GameView } from "../../../protocol.gen.ts";
import { Results } from "../../ending/Results.tsx";
import { exchangesMade } from "../display/exchange.ts";
import { Moves } from "../display/Moves.tsx";
import { AfterTheBoom } from "../display/Outcome.tsx";
import { Rounds } from "../unrefereed/Rounds.tsx";
import { InOwnLanguage } from "./InOwnLanguage.tsx";
import { LookButton } from "./Looks.tsx";
import { Passing } from "./Passing.tsx";
import { PrivateLook } from "./PrivateLook.tsx";

/** Who has held their card open. A name that was tapped by mistake doesn't lose its turn. */
function useSeen(): [number[], (player: number) => void] {
  const { code, game } = useParty().view.party;
  const [saved, save] = useStored(deviceStorage, `seen.${code}`, { game, by: [] as number[] });
  const seen = saved.game === game ? saved.by : [];
  return [seen, (player) => save({ game, by: [...new Set([...seen, player])] })];
}

export function OnePhoneGame({ game }: { game: GameView }) {
  const { table, hand } = useParty().view;
  const [seen, markSeen] = useSeen();
  const [walked, markWalked] = useProgress("walked");
  const player = table?.looking;
  if (player !== undefined && hand) {
    return (
      <InOwnLanguage key={player} player={player}>
        <PrivateLook
          game={game}
          player={player}
          seen={seen.includes(player)}
          onSeen={() => markSeen(player)}
        />
      </InOwnLanguage>
    );
  }
  if (game.phase === "dealt") return <Passing game={game} seen={seen} />;
  const made = exchangesMade(game);
  const moves = made > walked && game.phase !== "choosing" && !game.verdict?.early && (
    <>
      <div
        class="stack display-text scrolls"
        tabIndex={0}
        role="group"
        aria-label={say.passing_who_moves}
      >
        <h2>{say.passing_change_rooms}</h2>
        <Moves game={game} />
      </div>
      <Button look="primary" onClick={() => markWalked(made)}>{say.passing_moved}</Button>
    </>
  );
  if (game.verdict && !moves) {
    return (
      <AfterTheBoom verdict={game.verdict}>
        <Results game={game} verdict={game.verdict} />
      </AfterTheBoom>
    );
  }
  return (
    <Rounds
      game={game}
      walking={!!moves}
      first={moves}
      buttons={<LookButton>{say.passing_see_card}</LookButton>}
    />
  );
}
