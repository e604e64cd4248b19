import type { CardParts, CardProblem, Emblem, OwnCard } from "../../../protocol.gen.ts";

/** What each page of the editor works with. */
export interface Form {
  card: OwnCard;
  change(changes: Partial<OwnCard>): void;
  /** Those that are to be shown by now. */
  problems: CardProblem[];
  warnings: string[];
  /** The drawing that the card has now. */
  emblem?: string;
  parts: CardParts;
  emblems: Emblem[];
}
