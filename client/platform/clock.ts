import { useEffect, useState } from "preact/hooks";
import type { Clock } from "../protocol.gen.ts";

const TICK_MS = 250;
const DRIFT_MS = 20;

const skew = () => Date.now() - performance.now();

let best = { offset: skew(), roundTrip: Infinity };
let slept = 0;
let skewWhenHidden = skew();

// The phone's date can be set at any moment, but performance.now() may stand still while it
// sleeps. So the date counts only while the page is hidden.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) slept += skew() - skewWhenHidden;
  skewWhenHidden = skew();
});

export const steadyNow = () => performance.now() + slept;

/** Keeps the quickest sample, unless a newer one proves that either clock has been set since. */
export function sampleServerTime(sentAt: number, serverTime: number): void {
  const roundTrip = steadyNow() - sentAt;
  if (roundTrip < 0) return;
  const offset = serverTime - (sentAt + roundTrip / 2);
  const contradicts = Math.abs(offset - best.offset) > (roundTrip + best.roundTrip) / 2 + DRIFT_MS;
  if (roundTrip <= best.roundTrip || contradicts) best = { offset, roundTrip };
}

function untilTheBell({ total, ends_at, left = 0, wait = 0 }: Clock): number {
  if (ends_at === undefined) return wait + left;
  return Math.min(wait + total, Math.max(0, ends_at - steadyNow() - best.offset));
}

export const timeLeft = (clock: Clock) => Math.min(clock.total, untilTheBell(clock));

/** For how long the clock still stands, while hostages change rooms. */
export const waitLeft = (clock: Clock | undefined) =>
  clock ? Math.max(0, untilTheBell(clock) - clock.total) : 0;

/** Milliseconds left. Ticks are counted back from the deadline, so all phones tick together. */
export function useTimeLeft(clock: Clock | undefined): number {
  const [, setTicks] = useState(0);
  const left = clock ? timeLeft(clock) : 0;
  useEffect(() => {
    if (clock?.ends_at === undefined) return;
    const timer = setTimeout(
      () => setTicks((ticks) => ticks + 1),
      untilTheBell(clock) % TICK_MS + 1 + (left ? 0 : TICK_MS),
    );
    return () => clearTimeout(timer);
  });
  return left;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
