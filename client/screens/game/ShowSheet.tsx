import { OfferButton } from "../../components/Button.tsx";
import { ColourCard } from "../../components/Card.tsx";
import { Hold } from "../../components/Hold.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { useParty } from "../../platform/party.ts";
import type { HandView, Offer } from "../../protocol.gen.ts";
import { CardById, SecretCardsHint } from "./Secrets.tsx";

function TurnThePhone({ hand, offer }: { hand: HandView; offer: Offer }) {
  const { view: { can }, cards } = useParty();
  const colour = cards[hand.card]?.colour;
  return (
    <>
      <h3>Or turn your phone round</h3>
      <p class="hint">Only a share through the app counts for powers.</p>
      <div class="row">
        <Hold class="button" title="My card" why={offer.why} face="Hold to show card">
          <CardById id={hand.card} />
        </Hold>
        {can.reveal_colour && colour && (
          <Hold
            class="button"
            title="My colour"
            why={can.reveal_colour.why}
            face="Hold to show colour"
          >
            <ColourCard colour={colour} />
          </Hold>
        )}
      </div>
    </>
  );
}

export function ShowSheet({ hand, onClose }: { hand: HandView; onClose(): void }) {
  const { view: { can, game, party, room } } = useParty();
  if (!can.reveal_card) {
    return (
      <Sheet title="Show my card" onClose={onClose}>
        {room
          ? <p>Cards are shown only during a round. {game?.waiting}</p>
          : <p>Everyone knows your card already.</p>}
      </Sheet>
    );
  }
  return (
    <Sheet title="Show my card" onClose={onClose}>
      <SecretCardsHint />
      <h3>To the whole room, on their {party.remote ? "screens" : "phones"}</h3>
      <div class="row">
        <OfferButton
          discreet
          offer={can.reveal_card_to_room}
          action={{ do: "reveal", player: null, what: "card" }}
          onDone={onClose}
        >
          Reveal my card
        </OfferButton>
        <OfferButton
          discreet
          offer={can.reveal_colour_to_room}
          action={{ do: "reveal", player: null, what: "colour" }}
          onDone={onClose}
        >
          Reveal my colour
        </OfferButton>
      </div>
      {!party.remote && <TurnThePhone hand={hand} offer={can.reveal_card} />}
    </Sheet>
  );
}
