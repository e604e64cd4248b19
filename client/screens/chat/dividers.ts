import type { ChatLine, View } from "../../protocol.gen.ts";

/** When a line was heard, and where. */
export type Moment = Pick<ChatLine, "game" | "round" | "heard_in"> & { playing: boolean };

export function momentOf(line: ChatLine): Moment {
  return { ...line, playing: line.room !== undefined || line.to !== undefined };
}

export function presentMoment({ party, game, room }: View): Moment {
  const playing = game !== undefined && !game.verdict;
  return {
    game: party.game,
    round: playing ? game.round : 0,
    heard_in: playing ? room?.name : undefined,
    playing,
  };
}

function title({ game, round, playing }: Moment): string {
  if (playing) return round ? `Round ${round}` : `Game ${game} is dealt`;
  return game ? `After game ${game}` : "Lobby";
}

/** What to write between two moments, if anything happened in between. */
export function dividerBetween(before: Moment | undefined, now: Moment): string | undefined {
  const sameGame = before?.playing && before.game === now.game;
  const room = now.heard_in;
  if (sameGame && room && before.heard_in !== room) {
    return `${title(now)} · You moved to room ${room}`;
  }
  if (before && before.game === now.game && title(before) === title(now)) return undefined;
  return room ? `${title(now)} · Room ${room}` : title(now);
}
