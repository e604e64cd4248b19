import { mdiCommentQuoteOutline } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { Name } from "../../components/Name.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { numbered, useParty } from "../../platform/party.ts";
import type { SayPhrase } from "../../protocol.gen.ts";

interface Props {
  /** Says who will hear it. */
  label: string;
  audience: Pick<SayPhrase, "room" | "to">;
}

const TEAMS = ["blue", "red"];

export function Phrasebook(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        path={mdiCommentQuoteOutline}
        label={say.phrasebook_title}
        onClick={() => setOpen(true)}
      />
      {open && <PhraseSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function PhraseSheet({ label, audience, onClose }: Props & { onClose(): void }) {
  const { view: { game, plan }, cards, me, nameOf, act } = useParty();
  const [player, setPlayer] = useState(me!);
  const [face, setFace] = useState(TEAMS[0]);
  const deck = Object.keys(plan.deck).flatMap((id) => cards[id] ?? []);
  const colours = new Set([...TEAMS, ...deck.map(({ team }) => team)]);
  const faces = new Map([
    ...[...colours].map((colour) => [colour, say.common_colour({ colour })] as const),
    ...deck.map(({ id, name }) => [id, name] as const),
  ]);
  const about = { name: <Name of={player} />, face: <bdi>{faces.get(face)}</bdi> };
  const phrases = [
    ["is", say.phrasebook_is(about)],
    ["who_is", cards[face] && say.phrasebook_who_is(about)],
    ["what_about", player !== me && say.phrasebook_what_about(about)],
    ["lying", player !== me && say.phrasebook_lying(about)],
    ["send", say.phrasebook_send(about)],
    ["keep", say.phrasebook_keep(about)],
    ["vote_for", say.phrasebook_vote_for(about)],
  ] as const;

  async function send(phrase: SayPhrase["phrase"]) {
    if (await act({ do: "say_phrase", phrase, player, face, ...audience })) onClose();
  }

  return (
    <Sheet title={label} onClose={onClose}>
      <div class="phrase-blanks">
        <label>
          {say.phrasebook_player}
          <select value={player} onChange={(event) => setPlayer(+event.currentTarget.value)}>
            {numbered(game?.seats ?? {}).map(([id]) => (
              <option key={id} value={id}>{nameOf(id)}</option>
            ))}
          </select>
        </label>
        <label>
          {say.phrasebook_face}
          <select value={face} onChange={(event) => setFace(event.currentTarget.value)}>
            {[...faces].map(([id, name]) => <option key={id} value={id}>{name}</option>)}
          </select>
        </label>
      </div>
      {phrases.map(([phrase, words]) =>
        words && <Button key={phrase} onClick={() => send(phrase)}>{words}</Button>
      )}
      <p class="hint">{say.phrasebook_hint}</p>
    </Sheet>
  );
}
