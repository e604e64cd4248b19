import { fetchCards, request } from "../../platform/api.ts";
import { type RoomName, ROOMS } from "../../platform/party.ts";
import type { CardInfo, Moment, Position, Recap } from "../../protocol.gen.ts";

export const ROLES = ["president", "bomber"] as const;
export type Role = typeof ROLES[number];

/** A recap, with the cards that it names. */
export interface Story extends Recap {
  cards: Record<string, CardInfo>;
}

// The server makes one recap at a time, and a large game's takes a while.
const PATIENCE_MS = 30_000;

export async function fetchStory(path: string, file?: Blob): Promise<Story> {
  const recap = await request<Recap>(path, { body: file, patience: PATIENCE_MS });
  const held = recap.positions.flatMap((position) => Object.values(position.cards));
  const ids = [...new Set([...ROLES, ...held])].sort();
  const cards = await fetchCards(recap.settings.edition ?? "standard", ids);
  return { ...recap, cards: Object.fromEntries(cards.map((card) => [card.id, card])) };
}

export function roomOf(position: Position, player: number | undefined): RoomName | undefined {
  return ROOMS.find((room) => position.rooms[room].includes(player!));
}

export function roleOf(position: Position, player: number): Role | undefined {
  return ROLES.find((role) => position[role] === player);
}

export function cardOf(story: Story, position: Position, player: number): CardInfo {
  return story.cards[position.cards[player]];
}

export function colourOf(story: Story, position: Position, player: number) {
  return position.zombies?.includes(player) ? "green" : cardOf(story, position, player).team;
}

/** A player's card by name, and whatever they have become besides. */
export function titleOf(story: Story, position: Position, player: number): string {
  const card = cardOf(story, position, player);
  const role = roleOf(position, player);
  return [
    card.name,
    role && role !== card.id && `as ${story.cards[role].name}`,
    card.team !== colourOf(story, position, player) && "bitten",
  ].filter(Boolean).join(", ");
}

export function chapterOf({ kind, round }: Moment): string {
  return kind === "ending" ? "The end" : round ? `Round ${round}` : "The deal";
}
