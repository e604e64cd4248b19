import { mdiCheck } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Emblem } from "../../components/Card.tsx";
import { Icon } from "../../components/Icon.tsx";
import { listing } from "../../platform/language.ts";
import { type Cards, useParty } from "../../platform/party.ts";
import type { Playset } from "../../protocol.gen.ts";
import { adopt } from "./changes.ts";
import { sameChoice, spelledOut } from "./choice.ts";
import { idsOf } from "./definitions/ownCard.ts";
import { Difficulty } from "./Difficulty.tsx";
import type { Editor } from "./editor.ts";
import type { Library } from "./library.ts";
import { useCardsOf } from "./own/described.ts";
import { PlaysetSheet } from "./PlaysetSheet.tsx";
import { cardsInBrief } from "./sets.ts";
import { settingsInBrief } from "./settings.ts";

const FANNED = 3;

/** Says why a playset cannot be played at this party, if so. */
export function useWhyNot(library: Library) {
  const onePhone = useParty().view.party.mode === "one_phone";
  return ({ choice }: Playset, own?: Cards): string | undefined => {
    const { settings: { edition }, cards } = spelledOut(choice);
    const reasons = cards.map((id) => (own ?? library.cards[edition])[id]?.why_not_on_one_phone);
    return onePhone ? reasons.find(Boolean) : undefined;
  };
}

interface Props {
  playset: Playset;
  editor: Editor;
  library: Library;
  saved?: boolean;
}

export function PlaysetRow({ playset, editor, library, saved }: Props) {
  const [open, setOpen] = useState(false);
  const { name, blurb, difficulty, fewest, most } = playset;
  const draft = spelledOut(playset.choice);
  const catalogue = useCardsOf(draft, library);
  const whyNot = useWhyNot(library)(playset, catalogue);
  const undescribed = draft.own_cards.flatMap(idsOf).filter((id) => !catalogue[id]);
  const named = draft.cards.filter((id) => !undescribed.includes(id));
  const faces = draft.cards.length ? [...new Set(draft.cards)] : ["president", "bomber"];
  const inUse = sameChoice(draft, editor.draft);
  const use = () => adopt(editor, draft);
  return (
    <li class={inUse ? "offer chosen" : "offer"}>
      <div class="offer-head">
        <button type="button" class="offer-title" onClick={() => setOpen(true)}>
          <span class="fan">
            {faces.slice(0, FANNED).map((id) =>
              catalogue[id] && <Emblem key={id} card={catalogue[id]} />
            )}
          </span>
          <span>
            <strong>
              <bdi>{name}</bdi>
            </strong>{" "}
            {difficulty && <Difficulty level={difficulty} />}{" "}
            <small>
              {saved
                ? say.builder_open_saved
                : say.builder_players_range({ fewest: fewest!, most: most! })}
            </small>
          </span>
        </button>
        <button
          type="button"
          class="step use"
          aria-label={say.builder_use_playset({ name })}
          aria-pressed={inUse}
          aria-disabled={whyNot ? true : undefined}
          onClick={whyNot ? undefined : use}
        >
          {inUse ? <Icon path={mdiCheck} /> : say.builder_use}
        </button>
      </div>
      {blurb && <p dir="auto">{blurb}</p>}
      <p class="offer-notes">
        {[
          draft.cards.length
            ? listing(cardsInBrief(named, catalogue), "commas")
            : say.builder_basic_cards,
          ...settingsInBrief(draft.settings, "unusual"),
        ].join(" · ")}
      </p>
      {whyNot && <p class="barred">{say.builder_not_on_one_phone({ reason: whyNot })}</p>}
      {open && (
        <PlaysetSheet
          {...{ playset, editor, library, saved, whyNot }}
          onClose={() => setOpen(false)}
        />
      )}
    </li>
  );
}
