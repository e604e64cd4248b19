import { mdiHeadset } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Button, SheetButton } from "../../components/Button.tsx";
import { Field } from "../../components/Field.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { ROOMS, useParty } from "../../platform/party.ts";

function LinkField(props: { label: string; value: string; onText(link: string): void }) {
  return (
    <div class="field-row">
      <Field
        {...props}
        placeholder="https://"
        inputmode="url"
        autocapitalize="none"
        spellcheck={false}
      />
    </div>
  );
}

function VoiceSheet({ onClose }: { onClose(): void }) {
  const { view: { chat }, act } = useParty();
  const [voice, setVoice] = useState({ ...chat?.voice });
  const [lobby, setLobby] = useState(chat?.lobby_voice ?? "");
  async function save(event: Event) {
    event.preventDefault();
    if (await act({ do: "set_remote", remote: true, voice, lobby_voice: lobby })) onClose();
  }
  return (
    <Sheet title={say.chat_panel_voice_calls} onClose={onClose}>
      <p class="hint">
        {say.chat_panel_voice_hint}
      </p>
      <form class="stack" onSubmit={save}>
        <LinkField label={say.chat_panel_lobby_link} value={lobby} onText={setLobby} />
        {ROOMS.map((room) => (
          <LinkField
            key={room}
            label={say.chat_panel_room_link({ room })}
            value={voice[room] ?? ""}
            onText={(link) => setVoice((voice) => ({ ...voice, [room]: link }))}
          />
        ))}
        <Button look="primary">{say.chat_panel_save_links}</Button>
      </form>
    </Sheet>
  );
}

export function VoiceSetUp() {
  const { voice = {}, lobby_voice } = useParty().view.chat ?? {};
  const linked = ROOMS.filter((room) => room in voice);
  return (
    <SheetButton icon={mdiHeadset} opens={(close) => <VoiceSheet onClose={close} />}>
      {say.chat_panel_voice_calls}{" "}
      <small>
        {lobby_voice && say.chat_panel_lobby_has_link} {(linked.length > 0 || !lobby_voice) &&
          say.chat_panel_links({ links: linked.length, room: linked[0] })}
      </small>
    </SheetButton>
  );
}
