import { mdiHeadset } from "@mdi/js";
import { useState } from "preact/hooks";
import { Button } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { ROOMS, useParty } from "../../platform/party.ts";

function VoiceSheet({ onClose }: { onClose(): void }) {
  const { view: { chat }, act } = useParty();
  const [voice, setVoice] = useState({ ...chat?.voice });
  async function save(event: Event) {
    event.preventDefault();
    if (await act({ do: "set_remote", remote: true, voice })) onClose();
  }
  return (
    <Sheet title="Voice calls" onClose={onClose}>
      <p class="hint">
        Open two calls, in Discord, Meet or Jitsi for instance, and paste their links. Players get
        the link of the room that they are in.
      </p>
      <form class="stack" onSubmit={save}>
        {ROOMS.map((room) => (
          <div class="field-row" key={room}>
            <label>
              Room {room}'s link
              <input
                value={voice[room] ?? ""}
                placeholder="https://"
                inputmode="url"
                autocapitalize="none"
                autocomplete="off"
                spellcheck={false}
                onInput={({ currentTarget: { value } }) =>
                  setVoice((voice) => ({ ...voice, [room]: value }))}
              />
            </label>
          </div>
        ))}
        <Button look="primary">Save links</Button>
      </form>
    </Sheet>
  );
}

export function VoiceSetUp() {
  const voice = useParty().view.chat?.voice ?? {};
  const [open, setOpen] = useState(false);
  const linked = ROOMS.filter((room) => room in voice);
  return (
    <>
      <Button icon={mdiHeadset} onClick={() => setOpen(true)}>
        Voice calls{" "}
        <small>
          {linked.length
            ? linked.map((room) => `Room ${room} has a link.`).join(" ")
            : "Optional: a link for each room"}
        </small>
      </Button>
      {open && <VoiceSheet onClose={() => setOpen(false)} />}
    </>
  );
}
