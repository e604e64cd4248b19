import { useEffect, useState } from "preact/hooks";
import type { Clock } from "../protocol.gen.ts";

const TICK_MS = 250;
const DRIFT_MS = 20;

// Date.now() and not performance.now(), which may stand still while a phone sleeps.
let best = { offset: 0, roundTrip: Infinity };

/** Keeps the quickest sample, unless a newer one proves that either clock has been set since. */
export function sampleServerTime(sentAt: number, serverTime: number): void {
  const roundTrip = Date.now() - sentAt;
  if (roundTrip < 0) return;
  const offset = serverTime - (sentAt + roundTrip / 2);
  const contradicts = Math.abs(offset - best.offset) > (roundTrip + best.roundTrip) / 2 + DRIFT_MS;
  if (roundTrip <= best.roundTrip || contradicts) best = { offset, roundTrip };
}

export function timeLeft(clock: Clock): number {
  if (clock.ends_at === undefined) return clock.left ?? 0;
  return Math.min(clock.total, Math.max(0, clock.ends_at - Date.now() - best.offset));
}

/** Milliseconds left. Ticks are counted back from the deadline, so all phones tick together. */
export function useTimeLeft(clock: Clock | undefined): number {
  const [, setTicks] = useState(0);
  const left = clock ? timeLeft(clock) : 0;
  useEffect(() => {
    if (clock?.ends_at === undefined) return;
    const timer = setTimeout(
      () => setTicks((ticks) => ticks + 1),
      timeLeft(clock) % TICK_MS + 1 + (left ? 0 : TICK_MS),
    );
    return () => clearTimeout(timer);
  });
  return left;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
