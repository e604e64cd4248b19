import * as say from "words";
import { LANGUAGE } from "../../platform/language.ts";
import type { CardInfo } from "../../protocol.gen.ts";

const plain = (text: string) =>
  text.toLocaleLowerCase(LANGUAGE).normalize("NFKD").replace(/[\p{M}'\u2019]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ").trim();

/** The word as it was typed, and as the whole word that it may be the plural of. */
function formsOf(word: string): string[] {
  const endings = plain(say.finding_plural_endings).split(" ").filter((it) => word.endsWith(it));
  return [word, ...endings.map((ending) => ` ${word.slice(0, -ending.length)} `)];
}

const WORDINGS: ((card: CardInfo) => (string | undefined)[])[] = [
  ({ name }) => [name],
  ({ name, search_words }) => [name, search_words],
  ({ name, search_words, text }) => [name, search_words, text],
];

/** Sets with the words in a name come before those that only mention them. */
export function searching<T extends { cards: CardInfo[] }>(sets: T[], typed: string): T[] {
  const words = plain(typed).split(" ").map(formsOf);
  const found = WORDINGS.flatMap((wording) =>
    sets.filter(({ cards }) => {
      const text = ` ${plain(cards.flatMap(wording).join(" "))} `;
      return words.every((forms) => forms.some((form) => text.includes(form)));
    })
  );
  return [...new Set(found)];
}
