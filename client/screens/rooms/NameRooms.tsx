import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Field } from "../../components/Field.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { ROOMS, useParty } from "../../platform/party.ts";
import { rememberRoomNames } from "./remembered.ts";

export function NameRooms({ onClose }: { onClose(): void }) {
  const { view: { party, can }, act } = useParty();
  const [names, setNames] = useState({ ...party.room_names });
  async function save(event: Event) {
    event.preventDefault();
    if (!await act({ do: "name_rooms", names })) return;
    rememberRoomNames(names);
    onClose();
  }
  return (
    <Sheet title={say.house_name_rooms} onClose={onClose}>
      <p class="hint">{say.house_hint({ most: can.name_rooms?.most })}</p>
      <form class="stack" onSubmit={save}>
        {ROOMS.map((letter) => (
          <div class="field-row" key={letter}>
            <Field
              label={say.house_name_for({ letter })}
              value={names[letter] ?? ""}
              onText={(name) => setNames((names) => ({ ...names, [letter]: name }))}
              placeholder={say.house_example({ letter })}
              dir="auto"
            />
          </div>
        ))}
        <Button look="primary">{say.house_save}</Button>
      </form>
    </Sheet>
  );
}
