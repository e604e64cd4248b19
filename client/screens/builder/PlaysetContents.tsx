import * as say from "words";
import { CardGrid } from "../../components/Deck.tsx";
import type { Playset } from "../../protocol.gen.ts";
import { copiesOf, spelledOut } from "./choice.ts";
import type { Library } from "./library.ts";
import { useCardsOf } from "./own/described.ts";
import { KeepCards } from "./own/KeepCards.tsx";
import { settingsInBrief } from "./settings.ts";

export function PlaysetContents({ playset, library }: { playset: Playset; library: Library }) {
  const draft = spelledOut(playset.choice);
  const { settings, cards, own_cards } = draft;
  const catalogue = useCardsOf(draft, library);
  const counts = Object.fromEntries(cards.map((id) => [id, copiesOf(id, cards)]));
  return (
    <>
      {playset.blurb && <p dir="auto">{playset.blurb}</p>}
      <ul class="tags">{settingsInBrief(settings).map((tag) => <li key={tag}>{tag}</li>)}</ul>
      {cards.length > 0 && <CardGrid counts={counts} cards={catalogue} />}
      <p class="hint">
        {cards.length ? say.builder_basic_cards_fill : say.builder_basic_cards_only}
      </p>
      <KeepCards cards={own_cards} />
    </>
  );
}
