import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { notify } from "../../../platform/notice.ts";
import type { OwnCard } from "../../../protocol.gen.ts";
import { areKept } from "../definitions/ownCard.ts";
import { keepCards, useSavedCards } from "../definitions/savedCards.ts";

/** Offers to save a playset's own cards, for use in other decks. */
export function KeepCards({ cards }: { cards: OwnCard[] }) {
  const saved = useSavedCards();
  if (!cards.length) return null;
  const count = cards.length;
  if (areKept(cards, saved)) return <p class="hint">{say.editor_cards_are_kept({ count })}</p>;
  const keep = () =>
    notify(keepCards(cards).kept ? say.builder_saved_notice : say.builder_storage_failed);
  return <Button onClick={keep}>{say.editor_keep_cards({ count })}</Button>;
}
