import type { RoomNames } from "../../platform/language.ts";
import { deviceStorage } from "../../platform/storage.ts";

const KEY = "room-names";

export const rememberRoomNames = (names: RoomNames) => deviceStorage.set(KEY, names);

/** What this device last called the rooms, if anything. */
export function rememberedRoomNames(): Record<string, string> | undefined {
  const stored = deviceStorage.get<RoomNames>(KEY);
  const names = Object.entries(stored ?? {}).filter(([, name]) => typeof name === "string" && name);
  return names.length ? Object.fromEntries(names) as Record<string, string> : undefined;
}
