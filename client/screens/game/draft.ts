import { useState } from "preact/hooks";
import { useParty } from "../../platform/party.ts";

export interface Draft {
  players: number[];
  toggle(player: number): void;
}

/** Adds or removes a player. When every place is taken, the earliest choice makes way. */
export function toggled(players: number[], player: number, places: number): number[] {
  return players.includes(player)
    ? players.filter((other) => other !== player)
    : [...players, player].slice(-places);
}

/** The room's pick. It runs ahead of the server, so that quick taps build on each other. */
export function useDraft(): Draft {
  const { view: { room, can }, act } = useParty();
  const [unconfirmed, setUnconfirmed] = useState<number[]>();
  const players = unconfirmed ?? room?.pick ?? [];
  async function toggle(player: number) {
    const next = toggled(players, player, can.pick?.count ?? 1);
    setUnconfirmed(next);
    await act({ do: "pick", players: next });
    setUnconfirmed((latest) => latest === next ? undefined : latest);
  }
  return { players, toggle };
}
