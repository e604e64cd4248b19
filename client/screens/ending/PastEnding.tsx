import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { waitingBehind } from "../../components/Sheet.tsx";
import { useCell } from "../../platform/cell.ts";
import { overlay } from "../../platform/overlay.ts";
import { type Cards, PartyContext, useParty } from "../../platform/party.ts";
import { chime } from "../../platform/sound.ts";
import type { GameView, PartyView, Verdict } from "../../protocol.gen.ts";
import "../../styles/past-ending.css";
import { LookingBack, RunningClock } from "../recap/LookingBack.tsx";
import { Boom } from "./Boom.tsx";
import { Outcome } from "./Results.tsx";

/** How far the reader had got. `count` is the boom's, until that is over. */
export interface Place {
  count?: number;
  scrolled: number;
}

interface Props {
  party: PartyView;
  game: GameView;
  verdict: Verdict;
  cards: Cards;
  place: Place;
}

const close = () => overlay.set(null);

/** An ending as it was, under a band that says where the party is now. */
export function PastEnding({ party, game, verdict, cards, place }: Props) {
  const now = useParty();
  const phase = now.view.game?.phase;
  const waiting = useCell(waitingBehind);
  const [count, setCount] = useState(place.count);
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // What was being read stays where it was on the screen.
    if (place.scrolled) page.current?.scrollTo(0, place.scrolled + page.current.offsetTop);
    return () => void (place.count = undefined);
  }, []);
  useLayoutEffect(() => {
    if (phase === "over") close();
  }, [phase]);
  const begun = phase && phase !== "dealt";
  useEffect(() => {
    if (phase) chime();
  }, [now.view.party.game, begun]);
  const then = { ...now, cards, view: { ...now.view, party, game } };
  return (
    <LookingBack class="past-ending" onClose={close}>
      {(titleId) => (
        <>
          <div class="gone-on">
            <RunningClock />
            <div>
              <h2 id={titleId}>{say.results_last_game}</h2>
              <p role="alert">
                {waiting ?? (begun
                  ? say.recap_screen_new_game
                  : phase
                  ? say.recap_screen_new_deal
                  : say.results_in_lobby)}
              </p>
            </div>
            <Button onClick={close}>{say.recap_screen_go_to_it}</Button>
          </div>
          <PartyContext.Provider value={then}>
            {count === undefined
              ? (
                <div class="stack wide results" ref={page} tabIndex={0}>
                  <Outcome game={game} verdict={verdict} past />
                </div>
              )
              : (
                <Boom
                  verdict={verdict}
                  from={count}
                  onDone={() => setCount(undefined)}
                />
              )}
          </PartyContext.Provider>
        </>
      )}
    </LookingBack>
  );
}
