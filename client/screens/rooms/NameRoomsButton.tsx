import * as say from "words";
import { SheetButton } from "../../components/Button.tsx";
import { lazy } from "../../platform/lazy.tsx";
import { useParty } from "../../platform/party.ts";

const NameRooms = lazy(async () => (await import("./NameRooms.tsx")).NameRooms);

export function NameRoomsButton() {
  const { can, party } = useParty().view;
  if (!can.name_rooms) return null;
  return (
    <SheetButton opens={(close) => <NameRooms onClose={close} />}>
      {party.room_names ? <span class="by-room">{say.house_rooms_are}</span> : say.house_name_rooms}
    </SheetButton>
  );
}
