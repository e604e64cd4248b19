import type { Choice, OwnCard, Settings } from "../../protocol.gen.ts";
import { cardPrint, distinct, neededBy } from "./definitions/ownCard.ts";

export type FullSettings = Required<Omit<Settings, "hostages">> & Pick<Settings, "hostages">;
export type Edition = FullSettings["edition"];

/** A choice with nothing left out. */
export interface Draft {
  settings: FullSettings;
  cards: string[];
  own_cards: OwnCard[];
}

export const DEFAULTS: FullSettings = {
  edition: "standard",
  rounds: 3,
  timing: "classic",
  showing: "auto",
  variations: [],
  bury: false,
  hostages: undefined,
  odd_card: "gambler",
};

export const spelledOut = ({ settings, cards = [], own_cards = [] }: Choice): Draft => ({
  settings: { ...DEFAULTS, ...settings },
  cards,
  own_cards,
});

function fingerprint(choice: Choice): string {
  const { settings, cards, own_cards } = spelledOut(choice);
  const variations = [...settings.variations].sort();
  const definitions = own_cards.map(cardPrint).sort();
  return JSON.stringify([{ ...settings, variations }, [...cards].sort(), definitions]);
}

export const sameChoice = (one: Choice, other: Choice) => fingerprint(one) === fingerprint(other);

export const copiesOf = (card: string, cards: string[]) => cards.filter((id) => id === card).length;

export const withSettings = (draft: Draft, changes: Settings): Draft => ({
  ...draft,
  settings: { ...draft.settings, ...changes },
});

export function withCopies(draft: Draft, ids: string[], copies: number): Draft {
  const others = draft.cards.filter((id) => !ids.includes(id));
  return { ...draft, cards: [...others, ...ids.flatMap((id) => Array(copies).fill(id))] };
}

/** Has the own cards that the deck needs, and no others. Those that it had stay as they were. */
export const withDefinitions = (draft: Draft, known: OwnCard[]): Draft => ({
  ...draft,
  own_cards: neededBy([...draft.cards, draft.settings.odd_card], [...draft.own_cards, ...known]),
});

/** Makes the change that led from `before` to `after`, in a draft that may have moved on since. */
export function withChange(draft: Draft, before: Draft, after: Draft): Draft {
  const settings = Object.entries(after.settings).filter(([name, value]) =>
    String(value) !== String(before.settings[name as keyof Settings])
  );
  const own_cards = distinct([...draft.own_cards, ...after.own_cards]);
  return [...new Set([...before.cards, ...after.cards])]
    .filter((id) => copiesOf(id, before.cards) !== copiesOf(id, after.cards))
    .reduce(
      (changed, id) => withCopies(changed, [id], copiesOf(id, after.cards)),
      withSettings({ ...draft, own_cards }, Object.fromEntries(settings)),
    );
}
