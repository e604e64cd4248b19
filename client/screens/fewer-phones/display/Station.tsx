import { useId } from "preact/hooks";
import * as say from "words";
import { Switch } from "../../../components/Switch.tsx";
import { type RoomName, ROOMS, useParty } from "../../../platform/party.ts";
import { tabStorage, useStored } from "../../../platform/storage.ts";

/** The room that this tab stands in, unless it serves both. */
export function useStation(): [RoomName | undefined, (room?: RoomName) => void] {
  const { code } = useParty().view.party;
  const [saved, save] = useStored<{ code?: string; room?: RoomName }>(tabStorage, "station", {});
  return [saved.code === code ? saved.room : undefined, (room) => save({ code, room })];
}

export function StationChooser() {
  const [chosen, choose] = useStation();
  const name = useId();
  return (
    <fieldset>
      <legend>{say.display_stands_in}</legend>
      <div class="side-by-side">
        {[...ROOMS, undefined].map((room) => (
          <Switch
            key={room}
            group={name}
            on={room === chosen}
            onChange={() => choose(room)}
          >
            {room ? <span class="by-room">{say.display_room({ room })}</span> : say.display_both}
          </Switch>
        ))}
      </div>
    </fieldset>
  );
}
