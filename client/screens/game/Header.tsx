import { mdiCards, mdiMenu } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Deck, Schedule } from "../../components/Deck.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { RoomSign } from "../../components/Room.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { minutesAndSeconds, useTimeLeft, waitLeft } from "../../platform/clock.ts";
import { useParty } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";
import { Countdown } from "../changeover/lazy.ts";
import { WARNING_SECONDS } from "./Bell.tsx";
import { Fuse } from "./Fuse.tsx";
import { Menu } from "./lazy.ts";
import { useRound } from "./round.ts";

function useCountdown(game: GameView) {
  const { seconds } = useRound(game);
  const { phase, clock } = game;
  const left = useTimeLeft(clock);
  if (phase === "round" && clock) {
    const waits = waitLeft(clock) > 0;
    const lit = !game.paused && !waits;
    return { seconds: Math.ceil(left / 1000), fuse: left / clock.total, lit, waits };
  }
  const spent = phase === "choosing" || phase === "calls" || phase === "over";
  return { seconds: seconds && (spent ? 0 : seconds), fuse: spent ? 0 : 1, lit: false };
}

function Time({ game }: { game: GameView }) {
  const { seconds, fuse, lit, waits } = useCountdown(game);
  const late = lit && seconds !== undefined && seconds <= WARNING_SECONDS;
  return (
    <>
      <p class={`clock ${late ? "late" : ""} ${lit ? "" : "stopped"}`} role="timer">
        {seconds === undefined ? <small>{say.game_no_clock}</small> : minutesAndSeconds(seconds)}
      </p>
      {waits ? <Countdown clock={game.clock!} /> : <Fuse left={fuse} lit={lit} />}
    </>
  );
}

export function Header({ game }: { game: GameView }) {
  const { room, party } = useParty().view;
  const round = useRound(game);
  const [open, setOpen] = useState<"deck" | "menu">();
  const close = () => setOpen(undefined);
  return (
    <header class="play-head">
      <h1 class={room && party.room_names?.[room.name] ? "named" : ""}>
        {room && (
          <>
            <span class="spoken">{say.common_room({ room: room.name })}</span>
            <span class="room-sign" aria-hidden="true">
              <RoomSign room={room.name} />
            </span>
          </>
        )} <span class="round">{say.game_round_of({ round: round.number, rounds: round.of })}</span>
      </h1>
      <Time game={game} />
      <div class="tools">
        <IconButton
          path={mdiCards}
          label={say.game_cards_in_game}
          onClick={() => setOpen("deck")}
        />
        <IconButton path={mdiMenu} label={say.common_menu} onClick={() => setOpen("menu")} />
      </div>
      {open === "deck" && (
        <Sheet title={say.game_cards_in_game} onClose={close}>
          <Deck />
          <Schedule />
        </Sheet>
      )}
      {open === "menu" && <Menu game={game} onClose={close} />}
    </header>
  );
}
