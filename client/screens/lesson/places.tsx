/** Where teaching meets the other screens. All that it shows is fetched when it is needed. */

import { useLayoutEffect } from "preact/hooks";
import { useCell } from "../../platform/cell.ts";
import { lazy } from "../../platform/lazy.tsx";
import { overlay } from "../../platform/overlay.ts";
import { useParty } from "../../platform/party.ts";
import { practising } from "./buttons.tsx";

const chunk = () => import("./chunk.ts");

const InStep = lazy(async () => (await chunk()).InStep);
const NoveltyPanel = lazy(async () => (await chunk()).NoveltyPanel);
const NoveltyInTurn = lazy(async () => (await chunk()).NoveltyInTurn);
const NoveltySheet = lazy(async () => (await chunk()).NoveltySheet);
const ShortForm = lazy(async () => (await chunk()).ShortForm);

/** What lies over a party's screens. */
export function Teaching() {
  const { view: { party, lesson, novelty, game, hand, table }, me } = useParty();
  useLayoutEffect(() => () => practising.set(false), [party.game, lesson?.number]);
  // A guest who is still at the last game's boom comes to it on the way to their card.
  const lingering = !!useCell(overlay);
  const concerned = !lingering && (table ? me !== undefined : !!hand);
  // It is here before it is needed, or a quick host could start the clock ahead of it.
  useLayoutEffect(() => void (game?.verdict && NoveltySheet.prefetch()), [!game?.verdict]);
  return (
    <>
      {lesson && <InStep lesson={lesson} />}
      {game && concerned && novelty && !novelty.first && <NoveltySheet novelty={novelty} />}
    </>
  );
}

export function NewInThisGame({ fromAfar }: { fromAfar?: boolean }) {
  const { novelty } = useParty().view;
  const Shown = fromAfar ? NoveltyInTurn : NoveltyPanel;
  return novelty ? <Shown novelty={novelty} /> : null;
}

export function ForALatecomer() {
  const { view: { party }, me } = useParty();
  return party.latecomers?.includes(me!) ? <ShortForm /> : null;
}
