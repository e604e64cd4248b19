import { mdiMinus, mdiPlus } from "@mdi/js";
import { useState } from "preact/hooks";
import { Button } from "../../components/Button.tsx";
import { explain } from "../../platform/api.ts";
import { notify } from "../../platform/notice.ts";
import { useParty } from "../../platform/party.ts";
import type { Playset } from "../../protocol.gen.ts";
import { spelledOut, withSettings } from "./choice.ts";
import type { Editor } from "./editor.ts";
import { fetchSurprise, type Library } from "./library.ts";
import { PlaysetRow, useWhyNot } from "./PlaysetRow.tsx";
import { cardsInBrief } from "./sets.ts";
import { Step } from "./Step.tsx";
import { DIFFICULTIES } from "./wording.ts";

interface Props {
  editor: Editor;
  library: Library;
}

function Surprise({ editor, library, players }: Props & { players: number }) {
  const { mode = "phones" } = useParty().view.party;
  const { edition } = editor.draft.settings;
  async function draw(difficulty: string) {
    try {
      const drawn = spelledOut(await fetchSurprise({ players, difficulty, edition, mode }));
      editor.edit(({ settings: { rounds, timing, variations } }) =>
        withSettings(drawn, { rounds, timing, variations })
      );
      const names = cardsInBrief(drawn.cards, library.cards[edition]).join(", ");
      notify(`Surprise: ${names || "only the basic cards suit this few"}.`);
    } catch (error) {
      notify(explain(error));
    }
  }
  return (
    <fieldset class="surprise">
      <legend>
        Surprise us <small>with a random deck for {players}</small>
      </legend>
      <div class="row">
        {Object.entries(DIFFICULTIES).map(([difficulty, name]) => (
          <Button
            key={difficulty}
            onClick={() => draw(difficulty)}
          >
            {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function usePresent(): number {
  const { party, table } = useParty().view;
  return table?.players ?? Object.values(party.members).filter((member) => !member.sits_out).length;
}

export function PlaysetsTab({ editor, library }: Props) {
  const present = usePresent();
  const smallestGame = Math.min(...library.playsets.map(({ fewest }) => fewest!));
  // It does not follow arrivals, which would reorder the list under a finger.
  const [players, setPlayers] = useState(Math.max(present, smallestGame));
  const whyNot = useWhyNot(library);
  const fits = (playset: Playset) =>
    playset.fewest! <= players && players <= playset.most! && !whyNot(playset);
  const suggested = library.playsets.filter(fits);
  const others = library.playsets.filter((playset) => !fits(playset));
  const list = (playsets: Playset[]) => (
    <ul class="offers">
      {playsets.map((playset) => (
        <PlaysetRow
          key={playset.name}
          {...{ playset, editor, library }}
        />
      ))}
    </ul>
  );
  return (
    <div class="stack">
      <div class="offer-head">
        <h3 aria-live="polite">
          Good for {players} players <small>{present} here now</small>
        </h3>
        <Step
          icon={mdiMinus}
          label="Fewer players"
          off={players <= smallestGame}
          onStep={() => setPlayers((players) => Math.max(smallestGame, players - 1))}
        />
        <Step icon={mdiPlus} label="More players" onStep={() => setPlayers((n) => n + 1)} />
      </div>
      <Surprise {...{ editor, library, players }} />
      {suggested.length ? list(suggested) : (
        <p class="hint">
          No playset was made for this many. Try a surprise, or one of the others.
        </p>
      )}
      <h3>Other playsets</h3>
      {list(others)}
    </div>
  );
}
