import { mdiMinus, mdiPlus } from "@mdi/js";
import { useContext, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { explain } from "../../platform/api.ts";
import { listing } from "../../platform/language.ts";
import { notify } from "../../platform/notice.ts";
import { useParty } from "../../platform/party.ts";
import type { Playset } from "../../protocol.gen.ts";
import { spelledOut, withSettings } from "./choice.ts";
import type { Editor } from "./editor.ts";
import { HeadcountContext } from "./headcount.ts";
import { fetchSurprise, type Library } from "./library.ts";
import { PlaysetRow, useWhyNot } from "./PlaysetRow.tsx";
import { cardsInBrief } from "./sets.ts";
import { DIFFICULTIES } from "./settings.ts";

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
      editor.edit(({ settings: { rounds, hostages, timing, variations } }) =>
        withSettings(drawn, { rounds, hostages, timing, variations })
      );
      const names = listing(cardsInBrief(drawn.cards, library.cards[edition]), "commas");
      notify(names ? say.builder_surprise({ cards: names }) : say.builder_no_surprise);
    } catch (error) {
      notify(explain(error));
    }
  }
  return (
    <fieldset class="surprise">
      <legend>
        {say.builder_surprise_us({ players })}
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

export function PlaysetsTab({ editor, library }: Props) {
  const { present, expected, expect } = useContext(HeadcountContext);
  const smallestGame = Math.min(...library.playsets.map(({ fewest }) => fewest!));
  // It does not follow arrivals, which would reorder the list under a finger.
  const [presentAtFirst] = useState(present);
  const players = Math.max(expected ?? presentAtFirst, smallestGame);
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
          {say.builder_good_for({ players, present })}
        </h3>
        <IconButton
          look="step"
          path={mdiMinus}
          label={say.builder_fewer_players}
          off={players <= smallestGame}
          onClick={() => expect(Math.max(smallestGame, players - 1))}
        />
        <IconButton
          look="step"
          path={mdiPlus}
          label={say.builder_more_players}
          onClick={() => expect(players + 1)}
        />
      </div>
      <Surprise {...{ editor, library, players }} />
      {suggested.length ? list(suggested) : (
        <p class="hint">
          {say.builder_none_suggested}
        </p>
      )}
      <h3>{say.builder_other_playsets}</h3>
      {list(others)}
    </div>
  );
}
