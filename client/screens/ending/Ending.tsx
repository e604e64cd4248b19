import { useLayoutEffect, useRef } from "preact/hooks";
import { useParty } from "../../platform/party.ts";
import { useProgress } from "../../platform/progress.ts";
import type { GameView, Verdict } from "../../protocol.gen.ts";
import "../../styles/ending.css";
import type { LastWalk } from "./lastWalk.ts";
import { Boom, FIRST_COUNT } from "./Boom.tsx";
import { Crossing } from "./Crossing.tsx";
import { lastEnding, useLastEnded } from "../recap/lastEnding.tsx";
import { PastEnding, type Place } from "./PastEnding.tsx";
import { Results } from "./Results.tsx";

interface Props {
  game: GameView;
  verdict: Verdict;
  walk?: LastWalk;
}

export function Ending({ game, verdict, walk }: Props) {
  const { view: { party }, cards } = useParty();
  const [booms, save] = useProgress("booms");
  const [, saveEnded] = useLastEnded();
  const place = useRef<Place>({ count: FIRST_COUNT, scrolled: 0 }).current;
  if (booms) place.count = undefined;
  useLayoutEffect(() => {
    saveEnded(party.game);
    return () => void (place.scrolled = scrollY);
  }, []);
  useLayoutEffect(() => {
    const dialog = <PastEnding {...{ party, game, verdict, cards, place }} />;
    lastEnding.set({ game: party.game, dialog });
  }, [party, cards]);
  if (booms) return <Results game={game} verdict={verdict} />;
  if (walk?.walkers.length) return <Crossing {...walk} />;
  return (
    <Boom
      verdict={verdict}
      onCount={(count) => place.count = count}
      onDone={() => save(1)}
    />
  );
}
