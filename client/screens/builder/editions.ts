import type { Cards } from "../../platform/party.ts";
import { tabStorage } from "../../platform/storage.ts";
import type { Draft, Edition } from "./choice.ts";

/** What a change of edition left behind: the cards that could not come, and the draft as it was. */
interface Left {
  draft: Draft;
  cards: string[];
}

const shelf = (party: string) => `set-aside.${party}`;

/** What waits for the host to go back to the other edition. */
export function setAside(party: string, draft: Draft): { cards: string[]; bury: boolean } {
  const left = tabStorage.get<Left>(shelf(party));
  if (!left || left.draft.settings.edition === draft.settings.edition) {
    return { cards: [], bury: false };
  }
  return { cards: left.cards, bury: left.draft.settings.bury };
}

/** Keeps the cards that are complete in the new edition, and brings back those it had before. */
export function inEdition(party: string, draft: Draft, edition: Edition, cards: Cards): Draft {
  if (edition === draft.settings.edition) return draft;
  const comes = (id: string) => cards[id]?.group.every((other) => draft.cards.includes(other));
  const waiting = setAside(party, draft);
  tabStorage.set(shelf(party), { draft, cards: draft.cards.filter((id) => !comes(id)) });
  const kept = draft.cards.filter(comes);
  return {
    settings: { ...draft.settings, edition, bury: waiting.bury },
    cards: [...kept, ...waiting.cards.filter((id) => !kept.includes(id))],
  };
}
