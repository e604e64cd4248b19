import { mdiCrown, mdiEye, mdiHandPointingRight, mdiSwapHorizontalBold } from "@mdi/js";
import type { ComponentChildren } from "preact";
import * as say from "words";
import { Badge } from "../../components/Badge.tsx";
import { ActButton, OfferButton } from "../../components/Button.tsx";
import { Name, Names } from "../../components/Name.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { useParty } from "../../platform/party.ts";
import type { RoomView } from "../../protocol.gen.ts";
import { TalkButtons } from "../chat/lazy.ts";
import { LendButton } from "../lending/LendButton.tsx";
import { SecretCardsHint } from "./Secrets.tsx";

interface Props {
  player: number;
  room: RoomView;
  voters: number[];
  onClose(): void;
  children: ComponentChildren;
}

export function PlayerSheet({ player, room, voters, onClose, children }: Props) {
  const { view: { can, chat, game, plan }, me } = useParty();
  const aimed = { target: player, onDone: onClose };
  const secret = { ...aimed, discreet: true };
  const sharing = plan.showing === "none" ? "plain" : "primary";
  const other = player !== me;
  return (
    <Sheet
      title={
        <>
          <Badge of={player} /> <Name of={player} />
        </>
      }
      onClose={onClose}
    >
      {children}
      <LendButton player={player} />
      {voters.length > 0 && (
        <p class="hint">
          {say.game_has_votes({ names: <Names of={voters} /> })}
        </p>
      )}
      {other && room.face_up?.includes(player) && <p class="hint">{say.game_face_up}</p>}
      {!can.vote && <p class="hint">{say.game_nothing_to_do} {game?.waiting}</p>}
      {other && chat && <TalkButtons chat={chat} player={player} onDone={onClose} />}
      {other && (
        <>
          <OfferButton
            {...aimed}
            icon={mdiCrown}
            offer={can.appoint}
            action={{ do: "appoint", player }}
            note={game?.phase === "leaders" ? undefined : say.game_leads_at_once}
          >
            {say.game_appoint}
          </OfferButton>
          <OfferButton
            {...aimed}
            icon={mdiCrown}
            offer={can.offer_lead}
            action={{ do: "offer_lead", player }}
          >
            {say.game_offer_lead}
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
            {say.game_take_back_vote}
          </ActButton>
        )
        : (
          <OfferButton
            {...aimed}
            icon={mdiHandPointingRight}
            offer={can.vote}
            action={{ do: "vote", player }}
            note={say.game_votes_needed({ votes: room.majority })}
          >
            {other ? say.game_vote_for_them : say.game_vote_for_myself}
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
              {say.game_show_my_card}
              <small>{say.game_nothing_back}</small>
            </OfferButton>
            <OfferButton
              {...secret}
              offer={can.reveal_colour}
              action={{ do: "reveal", player, what: "colour" }}
            >
              {say.game_show_my_colour}
              <small>{say.game_nothing_back}</small>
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
              {say.game_share_cards}
            </OfferButton>
            <OfferButton
              {...secret}
              look={sharing}
              offer={can.ask_colour}
              action={{ do: "ask", player, what: "colour" }}
            >
              {say.game_share_colours}
            </OfferButton>
          </div>
          {can.ask_card && plan.showing !== "none" && (
            <small class="centred">{say.game_quicker({ colours: !!can.ask_colour })}</small>
          )}
        </>
      )}
    </Sheet>
  );
}
