import { useContext } from "preact/hooks";
import type { RoomNames } from "../platform/language.ts";
import { PartyContext, type RoomName } from "../platform/party.ts";

/** Those of the nearest party, which in a past ending are the names that the game had. */
export const useRoomNames = (): RoomNames => useContext(PartyContext)?.view.party.room_names ?? {};

/** A room's shape and colour, with its letter unless it has a name. */
export function RoomMark({ room, rooms }: { room: RoomName; rooms?: RoomNames }) {
  const inParty = useRoomNames();
  return <span class={`room-mark room-${room}`}>{!(rooms ?? inParty)[room] && room}</span>;
}

/** A mark that stands alone, and so has to hold the name. */
export function RoomSign({ room }: { room: RoomName }) {
  const name = useRoomNames()[room];
  if (!name) return <RoomMark room={room} />;
  return (
    <bdi class={`room-mark named room-${room}`} style={{ "--letters": name.length }}>{name}</bdi>
  );
}

/** A message's arguments for a room whose letter is drawn as its mark. */
export const marked = (room: RoomName, rooms: RoomNames) => ({
  room: rooms[room] ? room : <RoomMark room={room} rooms={rooms} />,
  rooms,
});
