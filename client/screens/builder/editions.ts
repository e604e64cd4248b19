import type { Cards } from "../../platform/party.ts";
import { tabStorage } from "../../platform/storage.ts";
import type { OwnCard } from "../../protocol.gen.ts";
import { DEFAULTS, type Draft, type Edition } from "./choice.ts";
import { distinct } from "./definitions/ownCard.ts";

interface SetAside {
  cards: string[];
  bury: boolean;
  odd_card?: string;
  own_cards?: OwnCard[];
}

const shelf = (party: string) => `set-aside.${party}`;

/** What waits for the host to go back to the other edition. */
export function setAside(party: string, draft: Draft): SetAside {
  const left = tabStorage.get<SetAside & { edition: Edition }>(shelf(party));
  return left && left.edition !== draft.settings.edition ? left : { cards: [], bury: false };
}

/** Keeps the cards that are complete in the new edition, and brings back those it had before. */
export function inEdition(party: string, draft: Draft, edition: Edition, cards: Cards): Draft {
  if (edition === draft.settings.edition) return draft;
  const comes = (id: string) => cards[id]?.group.every((other) => draft.cards.includes(other));
  const { odd_card } = draft.settings;
  const waiting = setAside(party, draft);
  tabStorage.set(shelf(party), {
    edition: draft.settings.edition,
    cards: draft.cards.filter((id) => !comes(id)),
    bury: draft.settings.bury,
    odd_card: cards[odd_card] ? undefined : odd_card,
    own_cards: draft.own_cards,
  });
  const kept = draft.cards.filter(comes);
  return {
    settings: {
      ...draft.settings,
      edition,
      bury: waiting.bury,
      odd_card: waiting.odd_card ?? (cards[odd_card] ? odd_card : DEFAULTS.odd_card),
    },
    cards: [...kept, ...waiting.cards.filter((id) => !kept.includes(id))],
    own_cards: distinct([...draft.own_cards, ...waiting.own_cards ?? []]),
  };
}
