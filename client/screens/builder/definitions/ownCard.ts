/** Own cards as they are stored and sent. One may name another, which then travels with it. */

import type { OwnCard } from "../../../protocol.gen.ts";
import { type Goal, namedIn, withNames } from "./goal.ts";

export type Renames = Map<string, string>;

/** It says nothing of the name, so it outlasts a renaming, and two devices never make the same. */
export const newId = () =>
  `own_${Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("")}`;

/** The identifiers that it has in a deck. */
export const idsOf = ({ id, colour }: OwnCard) =>
  colour === "both" ? [`blue_${id}`, `red_${id}`] : [id];

export const goalOf = ({ wins }: OwnCard) => !wins || wins === "honour" ? undefined : wins as Goal;

export function namedBy(card: OwnCard): string[] {
  const goal = goalOf(card);
  return goal ? namedIn(goal) : [];
}

/** Of two with one identifier, the first stays. */
export const distinct = (cards: OwnCard[]) =>
  cards.filter((card, place) => cards.findIndex(({ id }) => id === card.id) === place);

/** The definitions of these cards, and of those that they name. */
export function neededBy(ids: string[], known: OwnCard[]): OwnCard[] {
  const candidates = distinct(known);
  const wanted = new Set(ids);
  const needed = new Set<OwnCard>();
  for (const id of wanted) {
    const card = candidates.find((card) => idsOf(card).includes(id));
    if (!card) continue;
    needed.add(card);
    namedBy(card).forEach((named) => wanted.add(named));
  }
  return candidates.filter((card) => needed.has(card));
}

export const withThoseNamed = (card: OwnCard, known: OwnCard[]) =>
  neededBy(idsOf(card), [card, ...known]);

/** The same text for the same card, in any order of fields, with or without the empty ones. */
export function cardPrint(card: OwnCard): string {
  const given = Object.entries(card).filter(([, value]) => value && String(value));
  return JSON.stringify(given.sort(([one], [other]) => one < other ? -1 : 1));
}

export const sameCard = (one: OwnCard, other: OwnCard) => cardPrint(one) === cardPrint(other);

export function renamed(card: OwnCard, renames: Renames): OwnCard {
  const rename = (id: string) => renames.get(id) ?? id;
  const goal = goalOf(card);
  return { ...card, id: rename(card.id), ...goal && { wins: withNames(goal, rename) } };
}

/** The saved card that is this one in all but its identifier, as are those that it names. */
function twinOf(card: OwnCard, received: OwnCard[], saved: OwnCard[]): OwnCard | undefined {
  const mine = withThoseNamed(card, received);
  const byId = (cards: OwnCard[], id: string) => cards.find((it) => it.id === id);
  const isTwin = (other: OwnCard) => {
    const renames: Renames = new Map([[card.id, other.id]]);
    for (const [id, twinId] of renames) {
      const [one, twin] = [byId(mine, id)!, byId(saved, twinId)];
      if (!twin) return false;
      const names = namedBy(twin);
      namedBy(one).forEach((named, place) => {
        if (byId(mine, named) && !renames.has(named)) renames.set(named, names[place]);
      });
      if (!sameCard(renamed(one, renames), twin)) return false;
    }
    return true;
  };
  return [...saved.filter(({ id }) => id === card.id), ...saved].find(isTwin);
}

export const areKept = (received: OwnCard[], saved: OwnCard[]) =>
  received.every((card) => twinOf(card, received, saved));

/** Identifiers under which received cards can be saved, so that none overwrites a different one. */
export function renamesToKeep(received: OwnCard[], saved: OwnCard[]): Renames {
  const taken = (card: OwnCard) => saved.some(({ id }) => id === card.id);
  return new Map(
    received.filter(taken).map((card) => [card.id, twinOf(card, received, saved)?.id ?? newId()]),
  );
}
