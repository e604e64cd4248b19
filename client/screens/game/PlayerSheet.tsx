import { mdiCrown, mdiEye, mdiHandPointingRight, mdiSwapHorizontalBold } from "@mdi/js";
import { ActButton, OfferButton } from "../../components/Button.tsx";
import { Name, Names } from "../../components/Name.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { useParty } from "../../platform/party.ts";
import type { RoomView } from "../../protocol.gen.ts";
import { TalkButtons } from "../chat/lazy.ts";
import { SecretCardsHint } from "./Secrets.tsx";

interface Props {
  player: number;
  room: RoomView;
  voters: number[];
  onClose(): void;
}

export function PlayerSheet({ player, room, voters, onClose }: Props) {
  const { view: { can, chat, game, plan }, me } = useParty();
  const aimed = { target: player, onDone: onClose };
  const secret = { ...aimed, discreet: true };
  const sharing = plan.showing === "none" ? "plain" : "primary";
  const other = player !== me;
  return (
    <Sheet title={<Name of={player} />} onClose={onClose}>
      {voters.length > 0 && (
        <p class="hint">
          Has the vote of <Names of={voters} />.
        </p>
      )}
      {other && room.face_up?.includes(player) && (
        <p class="hint">Their card is face up. Hold “Seen” to read it.</p>
      )}
      {!can.vote && <p class="hint">Nothing can be done right now. {game?.waiting}</p>}
      {other && chat && <TalkButtons chat={chat} player={player} onDone={onClose} />}
      {other && (
        <>
          <OfferButton
            {...aimed}
            icon={mdiCrown}
            offer={can.appoint}
            action={{ do: "appoint", player }}
          >
            Appoint as leader
          </OfferButton>
          <OfferButton
            {...aimed}
            icon={mdiCrown}
            offer={can.offer_lead}
            action={{ do: "offer_lead", player }}
          >
            Offer them the lead
          </OfferButton>
        </>
      )}
      {room.votes[me!] === player
        ? (
          <ActButton
            icon={mdiHandPointingRight}
            action={{ do: "vote", player: null }}
            onDone={onClose}
          >
            Take back my vote
          </ActButton>
        )
        : (
          <OfferButton
            {...aimed}
            icon={mdiHandPointingRight}
            offer={can.vote}
            action={{ do: "vote", player }}
          >
            Vote for {other ? "them" : "myself"} to lead
          </OfferButton>
        )}
      {other && (
        <>
          {can.ask_card && <SecretCardsHint />}
          <div class="row">
            <OfferButton
              {...secret}
              icon={can.reveal_colour ? undefined : mdiEye}
              offer={can.reveal_card}
              action={{ do: "reveal", player, what: "card" }}
            >
              Show my card<small>You see nothing back</small>
            </OfferButton>
            <OfferButton
              {...secret}
              offer={can.reveal_colour}
              action={{ do: "reveal", player, what: "colour" }}
            >
              Show my colour<small>You see nothing back</small>
            </OfferButton>
          </div>
          <div class="row">
            <OfferButton
              {...secret}
              look={sharing}
              icon={can.ask_colour ? undefined : mdiSwapHorizontalBold}
              offer={can.ask_card}
              action={{ do: "ask", player, what: "card" }}
            >
              Share cards
            </OfferButton>
            <OfferButton
              {...secret}
              look={sharing}
              offer={can.ask_colour}
              action={{ do: "ask", player, what: "colour" }}
            >
              Share colours
            </OfferButton>
          </div>
        </>
      )}
    </Sheet>
  );
}
