import { mdiMinus, mdiPlus } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { IconButton } from "../../components/Icon.tsx";
import { LANGUAGE } from "../../platform/language.ts";
import { useParty } from "../../platform/party.ts";
import type { CardInfo } from "../../protocol.gen.ts";
import "../../styles/house-rules.css";
import { DEFAULTS, withSettings } from "./choice.ts";
import type { Editor } from "./editor.ts";
import type { Library } from "./library.ts";
import { Option } from "./Option.tsx";
import { resized, withRounds } from "./rounds.ts";
import { HOUSE_VARIATIONS, withVariation } from "./settings.ts";

const MOST_ROUNDS = 9;

interface StepperProps {
  label: string;
  fewer: string;
  more: string;
  value: number;
  most?: number;
  onValue(value: number): void;
}

function Stepper({ label, fewer, more, value, most = Infinity, onValue }: StepperProps) {
  return (
    <div class="house-stepper" role="group" aria-label={label}>
      <strong>{label}</strong>
      <IconButton
        look="step"
        path={mdiMinus}
        label={fewer}
        off={value <= 1}
        onClick={() => onValue(value - 1)}
      />
      <output>{value}</output>
      <IconButton
        look="step"
        path={mdiPlus}
        label={more}
        off={value >= most}
        onClick={() => onValue(value + 1)}
      />
    </div>
  );
}

/** A count may pass what the rooms hold now, since guests may be on their way. The plan says so. */
function Hostages({ editor: { draft, edit } }: { editor: Editor }) {
  const { schedule } = useParty().view.plan;
  const { hostages } = draft.settings;
  const set = (hostages?: number[]) => edit((draft) => withRounds(draft, { hostages }));
  const usual = schedule.length ? schedule.map((round) => round.hostages) : [1];
  return (
    <>
      <Option
        words={[say.house_rules_own_rounds, say.house_rules_own_rounds_hint]}
        on={!!hostages}
        onChange={(on) => set(on ? usual : undefined)}
      />
      {hostages && (
        <>
          <Stepper
            label={say.house_rules_rounds}
            fewer={say.house_rules_fewer_rounds}
            more={say.house_rules_more_rounds}
            value={hostages.length}
            most={MOST_ROUNDS}
            onValue={(rounds) => set(resized(hostages.length ? hostages : usual, rounds))}
          />
          <fieldset class="house-hostages">
            <legend>{say.house_rules_each_room_sends}</legend>
            {hostages.map((count, index) => (
              <Stepper
                key={index}
                label={say.builder_round({ round: index + 1 })}
                fewer={say.house_rules_fewer_hostages({ round: index + 1 })}
                more={say.house_rules_more_hostages({ round: index + 1 })}
                value={count}
                onValue={(count) => set(hostages.map((old, i) => i === index ? count : old))}
              />
            ))}
          </fieldset>
        </>
      )}
    </>
  );
}

function OddCard({ editor: { draft, edit }, library }: { editor: Editor; library: Library }) {
  const { edition, odd_card } = draft.settings;
  const cards = Object.values(library.cards[edition])
    .filter((card): card is CardInfo => !!card?.can_be_odd || card?.id === odd_card)
    .sort((a, b) => a.name.localeCompare(b.name, LANGUAGE));
  const chosen = cards.find(({ id }) => id === odd_card);
  return (
    <div class="odd-card">
      <label>
        <strong>{say.house_rules_odd_card}</strong>
        <select
          value={odd_card}
          onChange={({ currentTarget: { value } }) =>
            edit((draft) => withSettings(draft, { odd_card: value }))}
        >
          {!chosen && <option value={odd_card}>{odd_card}</option>}
          {cards.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
        </select>
      </label>
      <small>{say.house_rules_odd_card_hint}</small>
      {chosen && <p class="memo" dir="auto">{chosen.text}</p>}
    </div>
  );
}

/** Folded away, unless a house rule is in force. */
export function HouseRules({ editor, library }: { editor: Editor; library: Library }) {
  const { hostages, odd_card, variations } = editor.draft.settings;
  const early = variations.includes("premature_loss");
  const [open, setOpen] = useState(!!hostages || odd_card !== DEFAULTS.odd_card || early);
  return (
    <details
      class="house-rules"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{say.house_rules_title}</summary>
      <div class="stack">
        <Hostages editor={editor} />
        <OddCard editor={editor} library={library} />
        <Option
          words={HOUSE_VARIATIONS.premature_loss}
          on={early}
          onChange={(on) => editor.edit((draft) => withVariation(draft, "premature_loss", on))}
        />
      </div>
    </details>
  );
}
