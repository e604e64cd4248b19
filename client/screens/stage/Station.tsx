import { useId } from "preact/hooks";
import { Cell, useCell } from "../../platform/cell.ts";
import { type RoomName, ROOMS, useParty } from "../../platform/party.ts";
import { tabStorage } from "../../platform/storage.ts";

const station = new Cell(tabStorage.get<{ code: string; room?: RoomName }>("station"));
station.watch(() => tabStorage.set("station", station.value));

/** The room that this tab stands in, unless it serves both. */
export function useStation(): [RoomName | undefined, (room?: RoomName) => void] {
  const { code } = useParty().view.party;
  const saved = useCell(station);
  return [saved?.code === code ? saved.room : undefined, (room) => station.set({ code, room })];
}

export function StationChooser() {
  const [chosen, choose] = useStation();
  const name = useId();
  return (
    <fieldset>
      <legend>This device stands in</legend>
      <div class="side-by-side">
        {[...ROOMS, undefined].map((room) => (
          <label class="option" key={room}>
            <input
              type="radio"
              name={name}
              checked={room === chosen}
              onChange={() => choose(room)}
            />
            {room ? `Room ${room}` : "Both"}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
