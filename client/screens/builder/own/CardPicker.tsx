import { useState } from "preact/hooks";
import * as say from "words";
import { Emblem } from "../../../components/Card.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import { LANGUAGE } from "../../../platform/language.ts";
import { useParty } from "../../../platform/party.ts";
import type { CardInfo } from "../../../protocol.gen.ts";
import { searching } from "../search.ts";

interface Props {
  title: string;
  cards: CardInfo[];
  onCard(card: CardInfo): void;
  onClose(): void;
}

/** The cards of the deck come first. */
export function CardPicker({ title, cards, onCard, onClose }: Props) {
  const [deck] = useState(new Set(Object.keys(useParty().view.plan.deck)));
  const [typed, setTyped] = useState("");
  const sorted = [...cards].sort((a, b) =>
    Number(deck.has(b.id)) - Number(deck.has(a.id)) || a.name.localeCompare(b.name, LANGUAGE)
  );
  const shown = searching(sorted.map((card) => ({ cards: [card] })), typed).flatMap((it) =>
    it.cards
  );
  return (
    <Sheet title={title} onClose={onClose}>
      <input
        type="search"
        class="name-filter"
        aria-label={say.builder_find}
        placeholder={say.builder_find_hint}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <ul class="choices">
        {shown.map((card) => (
          <li key={card.id}>
            <button type="button" class="pick" onClick={() => onCard(card)}>
              <Emblem card={card} />
              <span>
                <bdi>{card.name}</bdi>{" "}
                <small dir="auto">{deck.has(card.id) ? say.editor_in_deck : card.text}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p class="hint centred" role="status">{!shown.length && say.editor_no_such_card}</p>
    </Sheet>
  );
}
