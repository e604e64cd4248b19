import { CardLine } from "../../components/Card.tsx";
import { useParty } from "../../platform/party.ts";
import type { GameView, Verdict } from "../../protocol.gen.ts";
import { Outcome } from "../stage/Outcome.tsx";
import { RoomLists } from "../stage/RoomLists.tsx";
import { Options } from "./Options.tsx";

export function Reveal({ game, verdict }: { game: GameView; verdict: Verdict }) {
  const { cards } = useParty();
  const buried = verdict.buried && cards[verdict.buried];
  return (
    <div class="stage reveal">
      <main>
        <div class="story">
          <Outcome verdict={verdict} />
        </div>
        {Object.keys(verdict.results).length > 0 && <RoomLists game={game} />}
      </main>
      <footer class="stage-head">
        {buried && (
          <p class="hint">
            The buried card: <CardLine card={buried} />
          </p>
        )}
        <div class="stage-tools">
          <Options />
        </div>
      </footer>
    </div>
  );
}
