import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomName } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";
import { isPastLastExchange } from "../game/lastWalk.ts";

const WALK_MS = 12_000;

export const roundsAreOver = (game: GameView) => game.phase === "calls" || game.phase === "over";

export function exchangesMade(game: GameView): number {
  return Math.max(0, isPastLastExchange(game) ? game.round : game.round - 1);
}

export function arrivalsIn(game: GameView, room: RoomName): number[] {
  return game.sent.filter((player) => game.seats[player]?.room === room);
}

/** True for as long as it takes to change rooms, after an exchange that this page saw. */
export function useWalking(game: GameView): boolean {
  const made = exchangesMade(game);
  const known = useRef(made);
  const [walking, setWalking] = useState(false);
  useEffect(() => {
    if (made === known.current) return;
    known.current = made;
    setWalking(true);
    const timer = setTimeout(() => setWalking(false), WALK_MS);
    return () => clearTimeout(timer);
  }, [made]);
  return walking && !game.ready.A && !game.ready.B && game.phase !== "choosing";
}
