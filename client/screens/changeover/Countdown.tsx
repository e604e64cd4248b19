import * as say from "words";
import { useTimeLeft, waitLeft } from "../../platform/clock.ts";
import type { Clock } from "../../protocol.gen.ts";
import "../../styles/changeover.css";

/** Why a round's clock stands, and for how long. */
export function Countdown({ clock }: { clock: Clock }) {
  useTimeLeft(clock);
  const seconds = Math.ceil(waitLeft(clock) / 1000);
  if (!seconds) return null;
  return <p class="changeover">{say.changeover_countdown({ seconds })}</p>;
}
