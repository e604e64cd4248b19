import * as say from "words";
import { Name, Names } from "../../components/Name.tsx";
import { useNameFilter } from "../../components/NameFilter.tsx";
import { RoomMark } from "../../components/Room.tsx";
import { numbered, playersIn, ROOMS, useParty } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";

/** Who belongs where: all that someone outside the rooms may know. */
export function Overview({ game }: { game: GameView }) {
  const exchanging = game.phase === "choosing" || game.phase === "round";
  const { shown, field } = useNameFilter(ROOMS.flatMap((room) => playersIn(game, room)));
  return (
    <div class="stack">
      {field}
      {ROOMS.map((room) => (
        <section class="room-list" key={room}>
          <RoomMark room={room} />
          <div>
            <h2>
              {say.common_room({ room })}{" "}
              <small>{exchanging && game.ready[room] && say.game_ready_to_swap}</small>
            </h2>
            <p>
              <Names of={shown.filter((player) => game.seats[player].room === room)} />
            </p>
          </div>
        </section>
      ))}
      <Roamers game={game} />
    </div>
  );
}

/** Those in no room, whose cards everybody knows. */
export function Roamers({ game }: { game: GameView }) {
  const { cards } = useParty();
  return (
    <>
      {numbered(game.seats).map(([player, { card }]) =>
        card && cards[card] && (
          <p class="hint roamer" key={player}>
            {say.game_roamer({ name: <Name of={player} />, card: cards[card].name })}
          </p>
        )
      )}
    </>
  );
}
