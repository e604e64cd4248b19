import * as say from "words";
import type { Cards } from "../../../platform/party.ts";
import type { Sentence } from "../definitions/goal.ts";

/** Stands for a card that is yet to be chosen. */
const UNCHOSEN = "";

export const SENTENCES: Sentence[] = [
  { with: UNCHOSEN },
  { together: [UNCHOSEN, UNCHOSEN] },
  { shared: UNCHOSEN },
  "alive",
  "leader",
  "stayed",
  { hostage: 1 },
  { outcome: "blue" },
  { outcome: "red" },
  { outcome: "neither" },
];

export function inWords(sentence: Sentence, not: boolean, cards: Cards): string {
  function name(id: string) {
    const card = cards[id];
    if (card) return card.definite_name ?? card.name;
    return id === UNCHOSEN ? say.editor_some_card : say.editor_missing_card;
  }
  if (sentence === "alive") return say.editor_alive({ not });
  if (sentence === "leader") return say.editor_leader({ not });
  if (sentence === "stayed") return say.editor_stayed({ not });
  if ("with" in sentence) return say.editor_with({ not, card: name(sentence.with) });
  if ("shared" in sentence) return say.editor_shared({ not, card: name(sentence.shared) });
  if ("outcome" in sentence) return say.editor_outcome({ not, outcome: sentence.outcome });
  if ("hostage" in sentence) return say.editor_hostage({ not, times: sentence.hostage });
  const [one, other] = sentence.together;
  return one === UNCHOSEN
    ? say.editor_some_together({ not })
    : say.editor_together({ not, one: name(one), other: name(other) });
}
