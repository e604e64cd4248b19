import { useEffect, useLayoutEffect } from "preact/hooks";
import { lookedAt } from "../../platform/attention.ts";
import { useParty } from "../../platform/party.ts";
import { deviceStorage, useStored } from "../../platform/storage.ts";
import type { GameView } from "../../protocol.gen.ts";
import { doneIn, nextOf, useSchooling } from "../demo/lessons.ts";
import { type Schooling, schoolingIn } from "../demo/schooling.ts";
import { HINTS, outwardly } from "./hints.ts";

const SHOWN_FOR_MS = 12_000;

/** Here a hint is `putOff` from when it first shows, and `done` once its time or its cause is over. */
const hinted = deviceStorage.cell<Schooling | null>("hints", { done: [], putOff: [] });

/** A game is someone's first until they have reached the last round of one. */
function useFirstGame(game: GameView): boolean {
  const { view: { party, plan, hand }, loan } = useParty();
  const [first, setFirst] = useStored(deviceStorage, "first-game", "");
  const thisGame = `${party.code}.${party.game}`;
  const own = !!hand && !loan;
  const ending = own && game.phase !== "dealt" && game.round === plan.schedule.length;
  useEffect(() => void (ending && !first && setFirst(thisGame)), [ending]);
  return own && (!first || first === thisGame) && !schoolingIn(party.code).value;
}

/** What someone in their first game needs to be told just now, if anything. */
export function useHint(game: GameView): string | undefined {
  const now = outwardly(useParty().view);
  const first = useFirstGame(game);
  const { schooling, finish, putOff } = useSchooling(
    hinted,
    first ? [...doneIn(HINTS, now), lookedAt.value] : [],
  );
  const hint = first && schooling ? nextOf(HINTS, now, { ...schooling, putOff: [] }) : undefined;
  useLayoutEffect(() => {
    const shown = HINTS.filter(({ lesson }) => first && schooling?.putOff.includes(lesson));
    finish(shown.filter(({ isOpen }) => !isOpen(now)).map(({ lesson }) => lesson));
  });
  useLayoutEffect(() => {
    if (!hint) return;
    if (!schooling!.putOff.includes(hint.lesson)) putOff(hint.lesson);
    const timer = setTimeout(() => finish([hint.lesson]), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [hint]);
  return hint?.text;
}
