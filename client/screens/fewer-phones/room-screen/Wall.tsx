import * as say from "words";
import { News } from "../../../components/News.tsx";
import { possible, useParty } from "../../../platform/party.ts";
import type { GameView } from "../../../protocol.gen.ts";
import { NewInThisGame } from "../../lesson/places.tsx";
import { BigClock } from "../display/BigClock.tsx";
import { DisplayHead } from "../display/DisplayHead.tsx";
import { roundsAreOver, useWalking } from "../display/exchange.ts";
import { Moves } from "../display/Moves.tsx";
import { Reminder } from "../display/Reminder.tsx";
import { RoomLists } from "../display/RoomLists.tsx";
import { SilenceWarning } from "../display/SoundCheck.tsx";
import { useStation } from "../display/Station.tsx";
import { Options } from "./Options.tsx";

/** With more players than this, the clock gives up some of its height to their names. */
const CROWD = 50;

export function Wall({ game }: { game: GameView }) {
  const { party, table, can } = useParty().view;
  const [station] = useStation();
  const walking = useWalking(game);
  const proclamation = game.phase === "dealt"
    ? say.display_go_to_rooms
    : roundsAreOver(game) && (table?.question?.text ?? say.room_screen_keep_hidden);
  const cry = game.paused
    ? say.display_paused
    : walking && !game.sent.length && say.display_swap_now;
  const players = Object.keys(game.seats).length;
  const look = proclamation ? "" : players > CROWD ? "timed crowded" : "timed";
  const latecomers = !table && possible(can.join) &&
    say.room_screen_latecomers({ code: party.code });
  return (
    <div
      class={`display wall ${station ? `room-${station}` : ""} ${look} ${
        players ? "with-names" : "nameless"
      }`}
    >
      <DisplayHead game={game} room={station} walking={walking}>
        <Options />
      </DisplayHead>
      <main>
        <div class="display-clock">
          {proclamation ? <h2 class="proclamation">{proclamation}</h2> : <BigClock game={game} />}
          <SilenceWarning />
        </div>
        <div class="display-line" aria-live="polite">
          {cry && <p class="cry">{cry}</p>}
          {walking && game.sent.length > 0
            ? <Moves game={game} />
            : !cry && !table?.reminder && <News>{game.waiting ?? latecomers}</News>}
          <Reminder />
        </div>
        <NewInThisGame fromAfar />
        <RoomLists game={game} in={station} />
      </main>
    </div>
  );
}
