import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import "../../styles/builder/paste.css";
import { type Draft, spelledOut, withDefinitions, withSettings } from "./choice.ts";
import { type Library, readFile, type Reading, readLink } from "./library.ts";

const LINK = /#playset|:\/\//;

/** A list says nothing of the settings, so the host's stay, and the edition too if it can. */
async function readList(text: string, draft: Draft, library: Library): Promise<Reading> {
  const reading = await readFile(new Blob([text]));
  if (!reading.playset || text.includes("{")) return reading;
  const { settings, cards } = spelledOut(reading.playset.choice);
  const fits = cards.every((id) => library.cards[draft.settings.edition][id]);
  const { edition, bury, odd_card } = fits ? draft.settings : settings;
  const kept = withSettings({ ...draft, cards }, { edition, bury, odd_card });
  return { playset: { ...reading.playset, choice: withDefinitions(kept, []) } };
}

interface Props {
  draft: Draft;
  library: Library;
  onRead(reading: Reading): void;
}

export function PasteForm({ draft, library, onRead }: Props) {
  const [text, setText] = useState("");
  async function read(event: Event) {
    event.preventDefault();
    const isLink = LINK.test(text) && !text.includes("{");
    onRead(await (isLink ? readLink(text) : readList(text, draft, library)));
  }
  return (
    <form class="field-row paste" onSubmit={read}>
      <label>
        {say.finding_paste}
        <textarea
          rows={3}
          required
          dir="auto"
          autocapitalize="none"
          spellcheck={false}
          placeholder={say.finding_paste_example}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button>{say.finding_read}</Button>
    </form>
  );
}
