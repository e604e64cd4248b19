import { useProgress } from "../../platform/progress.ts";
import type { GameView, Verdict } from "../../protocol.gen.ts";
import "../../styles/ending.css";
import { Boom } from "./Boom.tsx";
import { Results } from "./Results.tsx";

export function Ending({ game, verdict }: { game: GameView; verdict: Verdict }) {
  const [booms, save] = useProgress("booms");
  return booms
    ? <Results game={game} verdict={verdict} />
    : <Boom blasts={verdict.blasts} onDone={() => save(1)} />;
}
