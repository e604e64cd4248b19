import * as say from "words";
import { CardLine, InEnglish } from "../../../components/Card.tsx";
import { Deck } from "../../../components/Deck.tsx";
import { Switch } from "../../../components/Switch.tsx";
import { useCell } from "../../../platform/cell.ts";
import { useParty } from "../../../platform/party.ts";
import { deviceStorage } from "../../../platform/storage.ts";
import type { Kit } from "../../../protocol.gen.ts";

const withPlayingCards = deviceStorage.cell("playing cards", false);

function PlayingCards({ kit }: { kit: Kit }) {
  const { cards } = useParty();
  const kinds = Object.entries(kit.playing_cards);
  if (!kinds.length) {
    return <p class="problem">{say.fewer_phones_too_many_kinds}</p>;
  }
  return (
    <>
      {kit.packs > 1 && <p class="memo">{say.fewer_phones_packs({ packs: kit.packs })}</p>}
      <dl class="stand-ins">
        {kinds.map(([id, faces]) => {
          const card = cards[id];
          return card && (
            <div key={id}>
              <dt>
                <CardLine card={card} />
                <InEnglish name={card.name} english={card.english_name} />{" "}
                <small dir="auto">{card.text}</small>
              </dt>
              <dd>
                {faces.map((face, i) => (
                  <span key={i} class={`playing-card ${/[♥♦]/.test(face) ? "red-suit" : ""}`}>
                    {face}
                  </span>
                ))}
              </dd>
            </div>
          );
        })}
      </dl>
    </>
  );
}

export function DeckToAssemble({ kit }: { kit: Kit }) {
  const ordinary = useCell(withPlayingCards);
  return (
    <>
      <Switch on={ordinary} onChange={(on) => withPlayingCards.set(on)}>
        {say.fewer_phones_playing_cards}
      </Switch>
      {ordinary ? <PlayingCards kit={kit} /> : <Deck />}
    </>
  );
}
