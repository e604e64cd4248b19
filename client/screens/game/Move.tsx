import { useEffect } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Names } from "../../components/Name.tsx";
import { Agent, Doorway } from "../../components/Scene.tsx";
import { Dialog } from "../../components/Sheet.tsx";
import { type RoomName, useParty } from "../../platform/party.ts";
import { chime } from "../../platform/sound.ts";
import type { GameView } from "../../protocol.gen.ts";
import { Countdown } from "../changeover/lazy.ts";
import { VoiceLink } from "../chat/lazy.ts";
import { isPastLastExchange } from "../ending/lastWalk.ts";
import { phonelessWalkers } from "../lending/walkers.ts";

export function Move({ room, game, onDone }: { room: RoomName; game: GameView; onDone(): void }) {
  useEffect(chime, [room]);
  const { view } = useParty();
  const { remote } = view.party;
  const companions = phonelessWalkers(view).filter((player) => game.seats[player].room === room);
  const last = isPastLastExchange(game);
  return (
    <Dialog class={`move room-${room}`} onClose={onDone}>
      {(titleId) => (
        <div>
          <svg viewBox="-70 -120 140 145" aria-hidden="true">
            <Doorway room={room} x={0} y={0} />
            <Agent x={0} y={0} scale={1.1} />
          </svg>
          {/* The focus starts here, so that someone who was typing presses nothing by mistake. */}
          <h2 id={titleId} tabIndex={-1} autofocus={remote}>{say.game_go_to_room({ room })}</h2>
          <p>
            {last ? say.game_last_exchange : say.game_sent_across}{" "}
            {remote && say.game_old_room_is_deaf}
          </p>
          {companions.length > 0 && <p>{say.lending_bring({ names: <Names of={companions} /> })}
          </p>}
          {game.phase === "round" && game.clock?.wait && <Countdown clock={game.clock} />}
          {remote && <VoiceLink room={room} />}
          <Button onClick={onDone}>{say.game_arrived({ room })}</Button>
        </div>
      )}
    </Dialog>
  );
}
