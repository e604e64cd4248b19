import { useEffect, useMemo, useState } from "preact/hooks";
import type { CardInfo, View } from "../protocol.gen.ts";
import { fetchCards } from "./api.ts";
import type { Cards } from "./party.ts";
import { deviceStorage } from "./storage.ts";

const RETRY_MS = 2_000;

/** The language of a player who shares this phone, if they chose one for their cards. */
export const cardLanguageOf = (code: string, player: number | undefined) =>
  deviceStorage.cell<string | undefined>(`language.${code}.${player}`, undefined);

/** An own card may be called anything, even "constructor". */
const byId = (cards: CardInfo[]): Cards =>
  Object.setPrototypeOf(Object.fromEntries(cards.map((card) => [card.id, card])), null);

/**
 * The deck's cards as the party defines them now. They come in one request, so that none tells
 * which card is whose. After an edit, own cards are absent until their new definitions arrive.
 */
export function useDeck({ plan, party }: View, live: boolean, language?: string): Cards {
  const ids = Object.keys(plan.deck).sort();
  const { settings: { edition = "standard" } = {}, own_cards: own } = plan.choice;
  // A game that was dealt before the catalogue changed keeps its cards as they were.
  const code = (own ?? plan.definitions) && party.code;
  const catalogue = (plan.definitions ? party.code : edition) + language;
  const edits = own && JSON.stringify(own);
  const [known, setKnown] = useState({ catalogue, edits, cards: [] as CardInfo[] });
  const [failures, setFailures] = useState(0);
  const cards = useMemo(() => {
    const holds = (card: CardInfo) => !card.own || known.edits === edits;
    return byId(known.catalogue === catalogue ? known.cards.filter(holds) : []);
  }, [known, catalogue, edits]);
  useEffect(() => {
    if (!live || (!own && ids.every((id) => cards[id]))) return;
    let wanted = true;
    fetchCards(edition, ids, code, language).then(
      (fetched) =>
        wanted &&
        setKnown({ catalogue, edits, cards: [...Object.values(cards) as CardInfo[], ...fetched] }),
      () => setTimeout(() => setFailures(failures + 1), RETRY_MS),
    );
    return () => wanted = false;
    // The answer may be of a later edit than the view, so a deal asks again.
  }, [catalogue, edits, ids.join(), live, failures, party.game]);
  return cards;
}
