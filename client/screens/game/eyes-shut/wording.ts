import { timeLeft } from "../../../platform/clock.ts";
import type { GameView, Note } from "../../../protocol.gen.ts";

export function secondsLeft({ phase, clock }: GameView): number | undefined {
  return phase === "round" && clock ? Math.ceil(timeLeft(clock) / 1000) : undefined;
}

function counted(count: number, unit: string): string {
  return count ? `${count} ${unit}${count === 1 ? "" : "s"} ` : "";
}

/** Where the game stands, from what both rooms know. */
export function standing(game: GameView): string {
  const seconds = secondsLeft(game);
  const time = seconds
    ? `${counted(Math.floor(seconds / 60), "minute")}${counted(seconds % 60, "second")}left.`
    : game.waiting ?? "No clock.";
  return [game.round > 0 && `Round ${game.round}.`, game.paused && "Paused.", time]
    .filter(Boolean).join(" ");
}

/** What may be said aloud of a note. Of a secret one, that is only that it exists. */
export function aloud({ secret, kind, text }: Note): string {
  if (!secret) return text;
  if (kind === "change") return "A secret of yours has changed. Hold to leave, and read it.";
  return kind === "shared" ? "You have shared." : "Someone showed you something.";
}
