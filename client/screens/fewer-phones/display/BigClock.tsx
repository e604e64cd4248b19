import * as say from "words";
import { minutesAndSeconds, useTimeLeft, waitLeft } from "../../../platform/clock.ts";
import type { GameView } from "../../../protocol.gen.ts";
import { Countdown } from "../../changeover/Countdown.tsx";
import { WARNING_SECONDS } from "../../game/Bell.tsx";
import { Fuse } from "../../game/Fuse.tsx";
import { useRound } from "../../game/round.ts";

/** Each digit has a cell of its own, since at this size uneven widths would make the clock jump. */
function Digits({ text }: { text: string }) {
  return <>{[...text].map((sign, i) => sign === ":" ? sign : <span key={i}>{sign}</span>)}</>;
}

export function BigClock({ game }: { game: GameView }) {
  const { clock, phase, paused } = game;
  const planned = useRound(game).seconds;
  const left = useTimeLeft(clock);
  const seconds = clock ? Math.ceil(left / 1000) : planned;
  if (seconds === undefined) {
    return <p class="big-clock untimed" role="timer">{say.display_no_clock}</p>;
  }
  const waits = phase === "round" && waitLeft(clock) > 0;
  const lit = phase === "round" && !paused && !waits;
  const time = minutesAndSeconds(seconds);
  const look = !lit ? "stopped" : seconds <= WARNING_SECONDS ? "late" : "";
  return (
    <>
      <p
        class={`big-clock ${look} ${time.length > 4 ? "long" : ""}`}
        role="timer"
        aria-label={time}
      >
        <Digits text={time} />
      </p>
      {waits
        ? <Countdown clock={clock!} />
        : <Fuse left={clock ? left / clock.total : 1} lit={lit} />}
    </>
  );
}
