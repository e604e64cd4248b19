import { mdiCheckBold, mdiTrophy } from "@mdi/js";
import * as say from "words";
import { Icon } from "../../../components/Icon.tsx";
import { sideOf, SYMBOLS } from "../../../components/Marks.tsx";
import { Name } from "../../../components/Name.tsx";
import { RoomMark, useRoomNames } from "../../../components/Room.tsx";
import { LANGUAGE } from "../../../platform/language.ts";
import { playersIn, type RoomName, ROOMS, useParty } from "../../../platform/party.ts";
import type { GameView, Result } from "../../../protocol.gen.ts";
import { roundsAreOver } from "./exchange.ts";
import { useFitting } from "./fitting.ts";

function Unmasked({ player, result }: { player: number; result: Result }) {
  const card = useParty().cards[result.card];
  return (
    <li class={`unmasked ${card ? sideOf(card) : ""}`}>
      {result.won && <Icon path={mdiTrophy} />}
      <Name of={player} />
      <span class="spoken">{result.won ? say.display_won : say.display_lost}</span>
      {card && (
        <span class="held">
          <Icon path={SYMBOLS[sideOf(card)]} /> <bdi>{card.name}</bdi>
        </span>
      )}
    </li>
  );
}

function Occupants({ game, room }: { game: GameView; room?: RoomName }) {
  const { nameOf } = useParty();
  const players = playersIn(game, room).sort((a, b) =>
    nameOf(a).localeCompare(nameOf(b), LANGUAGE)
  );
  return (
    <>
      {players.map((player) => {
        const result = game.verdict?.results[player];
        if (result) return <Unmasked key={player} player={player} result={result} />;
        const arrived = game.sent.includes(player);
        const tag = game.seats[player].away ? say.display_away : arrived && say.display_new;
        return (
          <li key={player} class={arrived ? "arrived" : ""}>
            <Name of={player} /> {tag && <i>{tag}</i>}
          </li>
        );
      })}
    </>
  );
}

function Standing({ game, room }: { game: GameView; room: RoomName }) {
  if (game.verdict?.blasts.includes(room)) {
    return <span class="standing">{say.display_blown_up}</span>;
  }
  if (roundsAreOver(game) || game.phase === "dealt") return null;
  if (!game.ready[room]) {
    return game.waiting ? <span class="standing">{say.display_not_ready}</span> : null;
  }
  return (
    <span class="standing ready">
      <Icon path={mdiCheckBold} /> {say.display_ready}
    </span>
  );
}

/** Who belongs where, and whether each room is ready. The room that the screen is `in` leads. */
export function RoomLists({ game, in: here }: { game: GameView; in?: RoomName }) {
  const rooms = useRoomNames();
  const named = Object.keys(game.seats).length > 0;
  return (
    <div class={`room-lists ${named ? "named" : ""}`} ref={useFitting()}>
      {ROOMS.map((room) => (
        <section key={room} class={`room-${room} ${room === here ? "here" : ""}`}>
          <h2>
            <span aria-hidden="true">
              <RoomMark room={room} />
            </span>
            <span class={rooms[room] && "room-name"}>{say.display_room({ room })}</span>{" "}
            {room === here && <small>{say.display_you_are_here}</small>}
            <Standing game={game} room={room} />
          </h2>
          {named && (
            <ul
              class="name-tags fitted scrolls"
              tabIndex={0}
              aria-label={say.display_in_room({ room })}
            >
              <Occupants game={game} room={room} />
            </ul>
          )}
        </section>
      ))}
      {playersIn(game, undefined).length > 0 && (
        <ul class="name-tags roamers" aria-label={say.display_in_both_rooms}>
          <li class="caption">{say.display_in_both_rooms_caption}</li>
          <Occupants game={game} />
        </ul>
      )}
    </div>
  );
}
