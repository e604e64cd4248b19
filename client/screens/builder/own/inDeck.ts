/** What a change to an own card does to a deck that has it. */

import type { OwnCard } from "../../../protocol.gen.ts";
import { copiesOf, DEFAULTS, type Draft, withCopies, withSettings } from "../choice.ts";
import { distinct, idsOf, renamed, type Renames } from "../definitions/ownCard.ts";

/** A card that becomes a pair, or stops being one, stays in the deck as that. */
export function withEdited(draft: Draft, card: OwnCard): Draft {
  const old = draft.own_cards.find(({ id }) => id === card.id);
  if (!old) return draft;
  const edited = { ...draft, own_cards: draft.own_cards.map((it) => it === old ? card : it) };
  if (String(idsOf(old)) === String(idsOf(card))) return edited;
  const copies = Math.min(1, copiesOf(idsOf(old)[0], draft.cards));
  return withCopies(without(edited, old), idsOf(card), copies);
}

/** Puts in what the deck lacks of the card and of the others of its `group`. */
export function withAdded(draft: Draft, card: OwnCard, group: string[]): Draft {
  const missing = group.filter((id) => !draft.cards.includes(id));
  return { ...withCopies(draft, missing, 1), own_cards: distinct([...draft.own_cards, card]) };
}

export function without(draft: Draft, card: OwnCard): Draft {
  const odd = draft.settings.odd_card === card.id ? { odd_card: DEFAULTS.odd_card } : {};
  return withSettings(withCopies(draft, idsOf(card), 0), odd);
}

export function withRenames(draft: Draft, renames: Renames): Draft {
  const own_cards = draft.own_cards.map((card) => renamed(card, renames));
  const [before, after] = [draft.own_cards, own_cards].map((cards) => cards.flatMap(idsOf));
  const rename = (id: string) => after[before.indexOf(id)] ?? id;
  return {
    settings: { ...draft.settings, odd_card: rename(draft.settings.odd_card) },
    cards: draft.cards.map(rename),
    own_cards,
  };
}
