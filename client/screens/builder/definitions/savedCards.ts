import type { OwnCard } from "../../../protocol.gen.ts";
import { Entries, useEntries } from "../entries.ts";
import { namedBy, renamed, type Renames, renamesToKeep } from "./ownCard.ts";

const VERSION = 1;

const saved = new Entries<OwnCard>("card", (text) => {
  const { version, card } = JSON.parse(text);
  const words = [card.id, card.name, card.text, card.colour, ...namedBy(card)];
  return version === VERSION && words.every((word) => typeof word === "string") ? card : undefined;
});

export const useSavedCards = () => useEntries(saved);

export const shareCards = () => saved.share();

/** As they are now, which a component learns only when it is next drawn. */
export const savedCards = () => saved.cell.value;

/** Returns whether the browser kept it. */
export const saveCard = (card: OwnCard) => saved.set(card.id, { version: VERSION, card });

export const forgetCard = ({ id }: OwnCard) => saved.delete(id);

/** Saves cards that came from elsewhere beside those that are here, and overwrites none. */
export function keepCards(received: OwnCard[]): { kept: boolean; renames: Renames } {
  const renames = renamesToKeep(received, savedCards());
  const cards = received.map((card) => renamed(card, renames));
  return { kept: cards.every((card) => saved.has(card.id) || saveCard(card)), renames };
}
