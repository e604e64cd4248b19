import { useContext } from "preact/hooks";
import * as say from "words";
import { OwnBadge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { CardBack } from "../../components/Card.tsx";
import { Hold } from "../../components/Hold.tsx";
import { Names } from "../../components/Name.tsx";
import { numbered, playersIn, type RoomName, useParty } from "../../platform/party.ts";
import type { GameView, HandView } from "../../protocol.gen.ts";
import { VoiceLink } from "../chat/lazy.ts";
import { AtTheDeal, LendButton } from "../lending/LendButton.tsx";
import { Eyes } from "./eyes.ts";
import { MyCard } from "./Secrets.tsx";
import { SleepHint } from "./SleepHint.tsx";

const MOST_NAMED = 8;

export function Briefing({ game, room, hand }: { game: GameView; room: RoomName; hand: HandView }) {
  const { view: { party, plan }, me, hosting } = useParty();
  const eyes = useContext(Eyes);
  const others = playersIn(game, room).filter((player) => player !== me);
  const listsGuests = numbered(party.members).some(([id, { no_phone }]) => no_phone && id !== me);
  return (
    <div class={`briefing ${listsGuests ? "with-guests" : ""}`}>
      <h2 class={`room-${room} ${party.room_names?.[room] ? "named" : ""}`}>
        {party.remote ? say.game_you_are_in_room({ room }) : say.game_go_to_room({ room })}
      </h2>
      {!listsGuests && (
        <p class="hint">
          {others.length > MOST_NAMED
            ? say.game_with_others({ count: others.length })
            : say.game_with({ names: <Names of={others} /> })}
        </p>
      )}
      {party.remote && <VoiceLink room={room} />}
      <div class="dealt-to-me">
        <div>
          <OwnBadge />
          <small>{say.game_your_badge}</small>
        </div>
        <Hold
          class="dealt-card"
          title={say.game_my_card}
          sight="My card"
          face={
            <>
              <CardBack />
              <b>{say.game_hold_to_read}</b>
            </>
          }
        >
          <MyCard hand={hand} />
        </Hold>
      </div>
      {hosting && plan.fitted && <p class="hint">{plan.fitted}</p>}
      {listsGuests && <AtTheDeal lend={(player) => <LendButton player={player} />} />}
      <Button look="quiet" onClick={eyes.teach}>{say.eyes_play}</Button>
      {!party.remote && <SleepHint />}
    </div>
  );
}
