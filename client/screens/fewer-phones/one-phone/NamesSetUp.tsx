import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Deck, Problems, Schedule } from "../../../components/Deck.tsx";
import { notice, notify } from "../../../platform/notice.ts";
import { numbered, useParty } from "../../../platform/party.ts";
import { deviceStorage, useStored } from "../../../platform/storage.ts";
import { DeckButton } from "../../builder/DeckButton.tsx";
import { DeckNews } from "../../lobby/StepUp.tsx";
import { RoomScreenButton } from "../../RoomScreenButton.tsx";
import { SoundCheck } from "../display/SoundCheck.tsx";
import { SetUp } from "../unrefereed/SetUp.tsx";
import { NameEditor } from "./NameEditor.tsx";

/** What fits in one message to the server, in bytes. */
const LONGEST_LIST = 32_000;

interface ListProps {
  text: string;
  onText(text: string): void;
  onRead(): void;
}

function ListForm({ text, onText, onRead }: ListProps) {
  const { act } = useParty();
  const [refusal, setRefusal] = useState("");
  async function check() {
    if (new Blob([JSON.stringify(text)]).size > LONGEST_LIST) {
      return setRefusal(say.passing_too_long);
    }
    if (await act({ do: "set_names", text })) return onRead();
    // It names a line to mend, so it must outlast a notice.
    setRefusal(notice.value);
    notify("");
  }
  return (
    <>
      <label class="name-list">
        {say.passing_who_plays}
        <textarea
          rows={5}
          dir="auto"
          autocapitalize="words"
          spellcheck={false}
          value={text}
          onInput={(event) => onText(event.currentTarget.value)}
        />
      </label>
      {refusal && <p class="list-refusal" role="alert">{refusal}</p>}
      <Button look="primary" onClick={check}>{say.passing_check_names}</Button>
    </>
  );
}

export function NamesSetUp() {
  const { party, plan } = useParty().view;
  const [text, setText] = useStored(deviceStorage, "names", "");
  const [checked, setChecked] = useStored(deviceStorage, `names.${party.code}`, "");
  const [reopened, setReopened] = useState(false);
  const players = numbered(party.members).filter(([, member]) => !member.sits_out);
  const unchecked = text.trim() !== checked;
  const typing = unchecked || reopened || !players.length;
  const why = unchecked
    ? say.passing_check_first
    : players.length
    ? undefined
    : say.passing_type_names;
  function showNames() {
    setChecked(text.trim());
    setReopened(false);
  }
  function keepNames() {
    setText(checked);
    setReopened(false);
  }
  return (
    <SetUp title={say.passing_title} hint={say.passing_hint} next={say.passing_deal} why={why}>
      <section class="stack">
        {typing && <ListForm text={text} onText={setText} onRead={showNames} />}
        {typing && players.length > 0 && (
          <Button look="quiet" onClick={keepNames}>{say.passing_keep_names}</Button>
        )}
        <div role="status">
          {!typing && <h2>{say.passing_players({ players: players.length })}</h2>}
        </div>
        {!typing && (
          <NameEditor names={players.map(([, { name }]) => name)}>
            <Button onClick={() => setReopened(true)}>{say.passing_new_list}</Button>
          </NameEditor>
        )}
      </section>
      <div class="stack wide">
        <section class="stack">
          <h2>
            {say.passing_deck({ players: plan.players })}
          </h2>
          {players.length > 0 && <Problems />}
          <DeckNews />
          <Deck />
          <DeckButton />
          <p class="hint">
            {say.passing_cards_left_out}
          </p>
        </section>
        <section class="stack">
          <h2>{say.fewer_phones_rounds}</h2>
          <Schedule />
        </section>
        <RoomScreenButton />
        <SoundCheck />
      </div>
    </SetUp>
  );
}
