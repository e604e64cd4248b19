import * as say from "words";
import { sideOf } from "../../components/Marks.tsx";
import { request } from "../../platform/api.ts";
import type { RoomNames } from "../../platform/language.ts";
import { type RoomName, ROOMS } from "../../platform/party.ts";
import type { CardInfo, Moment, Position, RecapWithCards } from "../../protocol.gen.ts";

export const ROLES = ["president", "bomber"] as const;
export type Role = typeof ROLES[number];

/** A recap, with the cards that it names. */
export interface Story extends Omit<RecapWithCards, "cards" | "room_names"> {
  room_names: RoomNames;
  cards: Record<string, CardInfo>;
}

// The server makes one recap at a time, and a large game's takes a while.
const PATIENCE_MS = 30_000;

export async function fetchStory(path: string, file?: Blob): Promise<Story> {
  const recap = await request<RecapWithCards>(path, { body: file, patience: PATIENCE_MS });
  return {
    room_names: {},
    ...recap,
    cards: Object.fromEntries(recap.cards.map((card) => [card.id, card])),
  };
}

export function roomOf(position: Position, player: number | undefined): RoomName | undefined {
  return ROOMS.find((room) => position.rooms[room].includes(player!));
}

export function roleOf(position: Position, player: number): Role | undefined {
  return ROLES.find((role) => position[role] === player);
}

function cardOf(story: Story, position: Position, player: number): CardInfo {
  return story.cards[position.cards[player]];
}

export function colourOf(story: Story, position: Position, player: number) {
  return position.zombies?.includes(player) ? "green" : sideOf(cardOf(story, position, player));
}

/** A player's card by name, and whatever they have become besides. */
export function titleOf(story: Story, position: Position, player: number): string {
  const card = cardOf(story, position, player);
  const role = roleOf(position, player);
  const bitten = sideOf(card) !== colourOf(story, position, player);
  return role && role !== card.id
    ? say.recap_screen_stand_in({ card: card.name, role: story.cards[role].name, bitten })
    : say.recap_screen_card({ card: card.name, bitten });
}

export function chapterOf({ kind, round }: Moment): string {
  return kind === "ending"
    ? say.recap_screen_end
    : round
    ? say.recap_screen_round({ round })
    : say.recap_screen_deal;
}

export function sameChapter(one: Moment, other: Moment): boolean {
  const [first, second] = [one, other].map(({ kind, round }) => kind === "ending" ? kind : round);
  return first === second;
}
