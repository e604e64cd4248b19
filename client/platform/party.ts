import { createContext } from "preact";
import { useContext } from "preact/hooks";
import * as say from "words";
import type { CardInfo, GameView, Offer, PartyOffer, RoomView, View } from "../protocol.gen.ts";
import type { Action } from "./api.ts";
import type { Loan } from "./loan.ts";

export type RoomName = RoomView["name"];
export type Cards = Record<string, CardInfo | undefined>;

export const ROOMS: RoomName[] = ["A", "B"];

export interface Party {
  view: View;
  live: boolean;
  cards: Cards;
  act(action: Action): Promise<boolean>;
  loan?: Loan;
}

export const PartyContext = createContext<Party>(undefined!);

export function useParty() {
  const party = useContext(PartyContext);
  const { view } = party;
  return {
    ...party,
    me: view.me.id,
    hosting: view.me.id === view.party.host,
    nameOf: (player: number) => view.party.members[player]?.name ?? say.common_someone_who_left,
  };
}

/** The entries of an object that is keyed by number, in rising order. */
export function numbered<T>(byNumber: Record<number, T>): [number, T][] {
  return Object.entries(byNumber).map(([key, value]) => [Number(key), value]);
}

export function playersIn(game: GameView, room: RoomName | undefined): number[] {
  return numbered(game.seats).filter(([, seat]) => seat.room === room).map(([player]) => player);
}

export const possible = (offer?: { why?: string }) => !!offer && !offer.why;

/** The players whom an offer may name. */
export const namedIn = (offer?: PartyOffer) => Object.keys(offer?.players ?? {}).map(Number);

export function whyNot(offer: Offer, target?: number): string | undefined {
  return offer.why ?? (target === undefined ? undefined : offer.barred?.[target]);
}
