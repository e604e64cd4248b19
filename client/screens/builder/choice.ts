import type { Choice, Settings } from "../../protocol.gen.ts";

export type FullSettings = Required<Settings>;
export type Edition = FullSettings["edition"];

/** A choice with nothing left out. */
export interface Draft {
  settings: FullSettings;
  cards: string[];
}

export const DEFAULTS: FullSettings = {
  edition: "standard",
  rounds: 3,
  timing: "classic",
  showing: "auto",
  variations: [],
  bury: false,
};

export const spelledOut = ({ settings, cards = [] }: Choice): Draft => ({
  settings: { ...DEFAULTS, ...settings },
  cards,
});

function fingerprint(choice: Choice): string {
  const { settings, cards } = spelledOut(choice);
  const variations = [...settings.variations].sort();
  return JSON.stringify([{ ...settings, variations }, [...cards].sort()]);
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

/** Makes the change that led from `before` to `after`, in a draft that may have moved on since. */
export function withChange(draft: Draft, before: Draft, after: Draft): Draft {
  const settings = Object.entries(after.settings).filter(([name, value]) =>
    String(value) !== String(before.settings[name as keyof Settings])
  );
  return [...new Set([...before.cards, ...after.cards])]
    .filter((id) => copiesOf(id, before.cards) !== copiesOf(id, after.cards))
    .reduce(
      (changed, id) => withCopies(changed, [id], copiesOf(id, after.cards)),
      withSettings(draft, Object.fromEntries(settings)),
    );
}
