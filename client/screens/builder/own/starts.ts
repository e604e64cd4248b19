import type { CardInfo } from "../../../protocol.gen.ts";

/** The cards that the editor can start from. A pair counts once, under the name that it shares. */
export function startsAmong(cards: (CardInfo | undefined)[]): CardInfo[] {
  const starts = cards.flatMap((card) => card?.as_own ? [{ ...card, name: card.as_own.name }] : []);
  return starts.filter(({ as_own }, place) =>
    starts.findIndex((other) => other.as_own!.id === as_own!.id) === place
  );
}
