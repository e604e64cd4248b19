import * as say from "words";
import { Emblem } from "../../components/Card.tsx";
import { ColourMark } from "../../components/Marks.tsx";
import { useParty } from "../../platform/party.ts";
import type { Kind } from "../../protocol.gen.ts";
import "../../styles/lesson/kinds.css";

/** Cards with a sentence each. A pair is fanned out as one. */
export function Kinds({ kinds }: { kinds: readonly Kind[] }) {
  const { cards } = useParty();
  return (
    <ul class="kinds">
      {kinds.map(({ cards: ids, name, text }) => {
        const faces = ids.flatMap((id) => cards[id] ?? []);
        return (
          <li key={ids[0]}>
            <span class="kind-fan">
              {faces.map((card) => <Emblem key={card.id} card={card} />)}
            </span>
            <div>
              <p class="kind-name">
                <strong dir="auto">{name}</strong>
                {faces.map((card) => <ColourMark key={card.id} colour={card.colour} />)}
              </p>
              <p dir="auto">{say.lessons_card_says({ text })}</p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
