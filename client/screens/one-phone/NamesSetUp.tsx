import { useState } from "preact/hooks";
import { ActButton } from "../../components/Button.tsx";
import { Deck, Problems, Schedule } from "../../components/Deck.tsx";
import { numbered, useParty } from "../../platform/party.ts";
import { deviceStorage } from "../../platform/storage.ts";
import { DeckButton } from "../builder/DeckButton.tsx";
import { SetUp } from "../paper/SetUp.tsx";
import { RoomScreenButton } from "../RoomScreenButton.tsx";
import { SoundCheck } from "../stage/SoundCheck.tsx";

/** Even at three bytes a letter, this many fit in one message to the server. */
const LONGEST_LIST = 10_000;

function useStoredText(key: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => deviceStorage.get<string>(key) ?? "");
  return [text, (text) => {
    deviceStorage.set(key, text);
    setText(text);
  }];
}

export function NamesSetUp() {
  const { party, plan } = useParty().view;
  const [text, setText] = useStoredText("names");
  const [checked, setChecked] = useStoredText(`names.${party.code}`);
  const players = numbered(party.members).filter(([, member]) => !member.sits_out);
  const unchecked = text.trim() !== checked;
  const why = unchecked
    ? "Check the names first."
    : players.length
    ? undefined
    : "Type everyone's name, your own too.";
  return (
    <SetUp title="One phone" hint="Deal, then pass this phone round." next="Deal" why={why}>
      <section class="stack">
        <label class="name-list">
          Who is playing? <small>Type or paste a list, with commas or a name to a line.</small>
          <textarea
            rows={5}
            dir="auto"
            maxLength={LONGEST_LIST}
            autocapitalize="words"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <ActButton
          look={unchecked ? "primary" : "plain"}
          action={{ do: "set_names", text }}
          onDone={() => setChecked(text.trim())}
        >
          Check the names
        </ActButton>
        <div role="status">
          {players.length > 0 && (
            <h2>{players.length} {players.length > 1 ? "players" : "player"}</h2>
          )}
        </div>
        <ul class="name-tags">
          {players.map(([player, { name }]) => <li key={player} dir="auto">{name}</li>)}
        </ul>
      </section>
      <div class="stack wide">
        <section class="stack">
          <h2>
            The deck <small>for {plan.players} · tap a card to read it</small>
          </h2>
          {players.length > 0 && <Problems />}
          <Deck />
          <DeckButton />
          <p class="hint">
            Players show their cards by showing this phone, which cannot tell who saw what. So cards
            that depend on shares, powers or leaders are not offered.
          </p>
        </section>
        <section class="stack">
          <h2>The rounds</h2>
          <Schedule />
        </section>
        <RoomScreenButton />
        <SoundCheck />
      </div>
    </SetUp>
  );
}
