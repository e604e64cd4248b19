import type { Playset } from "../../protocol.gen.ts";
import { Entries, useEntries } from "./entries.ts";
import { asFile, FILE_VERSION } from "./playsetFile.ts";

const keyOf = (name: string) => name.normalize().toLowerCase();

const saved = new Entries<Playset>("playset", (text) => {
  const { version, name, blurb = "", settings, cards, own_cards = [] } = JSON.parse(text);
  const sound = version === FILE_VERSION && typeof name === "string" &&
    [cards, own_cards].every(Array.isArray);
  return sound ? { name, blurb, choice: { settings, cards, own_cards } } : undefined;
});

export const useSaved = () => useEntries(saved);

export const sharePlaysets = () => saved.share();

export const isTaken = (name: string) => saved.has(keyOf(name));

/** Returns whether the browser kept it. */
export const save = (playset: Playset) => saved.set(keyOf(playset.name), asFile(playset));

export const forget = ({ name }: Playset) => saved.delete(keyOf(name));
