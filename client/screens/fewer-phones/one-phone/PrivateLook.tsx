import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { CardBack, ColourCard } from "../../../components/Card.tsx";
import { Hold } from "../../../components/Hold.tsx";
import { Name } from "../../../components/Name.tsx";
import { useRoomNames } from "../../../components/Room.tsx";
import { useParty } from "../../../platform/party.ts";
import type { GameView } from "../../../protocol.gen.ts";
import { MyCard } from "../../game/Secrets.tsx";
import { CardLanguageButton } from "../../languages/CardLanguageButton.tsx";

interface Props {
  game: GameView;
  player: number;
  seen: boolean;
  onSeen(): void;
}

/** The name and the hand come from one view, so a card can never show under another's name. */
export function PrivateLook({ game, player, seen, onSeen }: Props) {
  const { view: { table, hand }, cards, act } = useParty();
  const [leaving, setLeaving] = useState(false);
  const { room } = game.seats[player];
  const rooms = useRoomNames();
  const earlier = (table?.looks[player] ?? 1) - 1;
  const colour = cards[hand!.card]?.colour;
  async function putAway() {
    setLeaving(true);
    if (!await act({ do: "look", player: null })) setLeaving(false);
  }
  const why = leaving ? say.passing_putting_away : undefined;
  return (
    <main class="poster passing">
      <CardLanguageButton player={player} corner />
      <h1>
        {say.passing_for_the_eyes_of({ name: <Name of={player} /> })}
      </h1>
      <p class="hint">
        {say.passing_opened_before({ times: earlier })}
      </p>
      <Hold
        class="dealt-card"
        title={say.passing_my_card}
        why={why}
        onSeen={onSeen}
        face={
          <>
            <CardBack />
            <b>{say.passing_hold_card}</b>
          </>
        }
      >
        <h2 class={`my-room room-${room} ${room && rooms[room] ? "named" : ""}`}>
          {room ? say.display_room({ room }) : say.passing_both_rooms}
        </h2>
        <MyCard hand={hand!} />
      </Hold>
      {table?.may_show_colour && colour && (
        <Hold class="button" title={say.passing_my_colour} why={why} face={say.passing_hold_colour}>
          <ColourCard colour={colour} />
        </Hold>
      )}
      <Button look={seen ? "primary" : "quiet"} onClick={putAway}>
        {seen ? say.passing_hide : say.passing_go_back}
      </Button>
    </main>
  );
}
