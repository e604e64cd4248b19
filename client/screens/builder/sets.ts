import { LANGUAGE } from "../../platform/language.ts";
import type { Cards } from "../../platform/party.ts";
import type { CardInfo } from "../../protocol.gen.ts";
import { copiesOf, type Draft, withCopies } from "./choice.ts";

/** Cards that enter and leave a deck together. They bring along any others that they `need`. */
export interface CardSet {
  key: string;
  name: string;
  cards: CardInfo[];
  needs: CardInfo[];
  difficulty: number;
  repeatable: boolean;
  whyNotOnOnePhone?: string;
}

const kindOf = (card: CardInfo) => card.kind ?? card.name;
const idsOf = (cards: CardInfo[]) => cards.map(({ id }) => id);

/** Own cards that name each other need each other, but are still edited one by one. */
const keyOf = ({ group, own, as_own, id }: CardInfo) =>
  own ? `own ${as_own?.id ?? id}` : group.join();

const rank = ({ cards: [{ own }], difficulty }: CardSet) => own ? 0 : difficulty;

/** Own cards come first, and then the easiest. */
export function setsOf(catalogue: Cards): CardSet[] {
  const choosable = Object.values(catalogue).flatMap((card) => card!.always_dealt ? [] : [card!]);
  const keys = new Set(choosable.map(keyOf));
  const sets = [...keys].map((key): CardSet => {
    const cards = choosable.filter((card) => keyOf(card) === key);
    const group = cards[0]!.group.flatMap((id) => catalogue[id] ?? []);
    return {
      key,
      name: [...new Set(cards.map(kindOf))].join(" + "),
      cards,
      needs: group.filter((card) => !cards.includes(card)),
      difficulty: Math.max(...cards.map(({ difficulty }) => difficulty)),
      repeatable: cards.every(({ repeatable }) => repeatable),
      whyNotOnOnePhone: [...cards, ...group].map((card) => card.why_not_on_one_phone).find(Boolean),
    };
  });
  return sets.sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, LANGUAGE));
}

export const englishNameOf = ({ cards }: CardSet) =>
  [...new Set(cards.map((card) => card.english_kind ?? kindOf(card)))].join(" + ");

export const copiesOfSet = (set: CardSet, cards: string[]) =>
  Math.max(...set.cards.map(({ id }) => copiesOf(id, cards)));

export function adding(draft: Draft, set: CardSet): Draft {
  const copies = set.repeatable ? copiesOfSet(set, draft.cards) + 1 : 1;
  const missing = idsOf(set.needs).filter((id) => !draft.cards.includes(id));
  return withCopies(withCopies(draft, missing, 1), idsOf(set.cards), copies);
}

/** The last copy takes with it the cards that need it. */
export function removing(draft: Draft, set: CardSet, catalogue: Cards): Draft {
  const ids = idsOf(set.cards);
  const copies = copiesOfSet(set, draft.cards) - 1;
  if (copies > 0) return withCopies(draft, ids, copies);
  const leaving = draft.cards.filter((id) => catalogue[id]?.group.some((it) => ids.includes(it)));
  return withCopies(draft, leaving, 0);
}

/** The two colours of a card count once, and a card that the catalogue lacks goes by its id. */
export function cardsInBrief(cards: string[], catalogue: Cards): string[] {
  const names = cards.map((id) => {
    const card = catalogue[id];
    const copies = copiesOf(id, cards);
    return `${card ? kindOf(card) : id}${copies > 1 ? ` ×${copies}` : ""}`;
  });
  return [...new Set(names)];
}
