import type { ComponentChildren } from "preact";
import * as say from "words";
import { useParty } from "../../platform/party.ts";
import type { Settings } from "../../protocol.gen.ts";
import { type Draft, type Edition, withSettings } from "./choice.ts";
import { inEdition, setAside } from "./editions.ts";
import type { Editor } from "./editor.ts";
import { HouseRules } from "./HouseRules.tsx";
import type { Library } from "./library.ts";
import { Option } from "./Option.tsx";
import { RoundLengths } from "./RoundLengths.tsx";
import { FIRST_OWN_LENGTH, withRounds } from "./rounds.ts";
import {
  BURY,
  EDITIONS,
  type Options,
  ROUNDS,
  SHOWINGS,
  TIMINGS,
  VARIATIONS,
  withVariation,
} from "./settings.ts";

interface OneOfProps<Value extends string> {
  legend: string;
  options: Options<Value>;
  value?: Value;
  onValue(value: Value): void;
  children?: ComponentChildren;
}

function OneOf<Value extends string>(props: OneOfProps<Value>) {
  const { legend, options, value, onValue, children } = props;
  return (
    <fieldset>
      <legend>{legend}</legend>
      {(Object.keys(options) as Value[]).map((option) => (
        <Option
          key={option}
          group={legend}
          words={options[option]}
          on={option === value}
          onChange={() => onValue(option)}
        />
      ))}
      {children}
    </fieldset>
  );
}

function editionNote(party: string, draft: Draft): string {
  const { cards, bury } = setAside(party, draft);
  return bury
    ? say.builder_set_aside_with_burying({ cards: cards.length })
    : say.builder_set_aside({ cards: cards.length });
}

export function SettingsTab({ editor, library }: { editor: Editor; library: Library }) {
  const { view: { party: { code, forgetful }, plan, can }, act } = useParty();
  const { draft, edit } = editor;
  const { edition, rounds, timing, showing, variations, bury, hostages } = draft.settings;
  const set = (changes: Settings) => edit((draft) => withSettings(draft, changes));
  const switchTo = (edition: Edition) =>
    edit((draft) => inEdition(code, draft, edition, library.cards[edition]));
  const ownLengths = (draft: Draft) => {
    const timing = plan.schedule.map(({ seconds }) => seconds ?? FIRST_OWN_LENGTH);
    return withRounds(draft, { timing });
  };
  return (
    <div class="stack wide settings">
      <OneOf legend={say.builder_edition} options={EDITIONS} value={edition} onValue={switchTo}>
        <small role="status">{editionNote(code, draft)}</small>
      </OneOf>
      <OneOf<`${typeof rounds}`>
        legend={say.builder_rounds}
        options={ROUNDS}
        value={hostages ? undefined : `${rounds}`}
        onValue={(count) =>
          edit((draft) =>
            withRounds(draft, { rounds: count === "5" ? 5 : 3, hostages: undefined })
          )}
      >
        {hostages && <small>{say.house_rules_set_rounds({ rounds: hostages.length })}</small>}
      </OneOf>
      <OneOf
        legend={say.builder_clock}
        options={TIMINGS}
        value={Array.isArray(timing) ? "own" : timing}
        onValue={(timing) => timing === "own" ? edit(ownLengths) : set({ timing })}
      >
        {Array.isArray(timing) && (
          <RoundLengths
            lengths={timing}
            onLengths={(timing) => set({ timing })}
          />
        )}
      </OneOf>
      <OneOf
        legend={say.builder_showing}
        options={SHOWINGS}
        value={showing}
        onValue={(showing) => set({ showing })}
      >
        {can.set_forgetful && (
          <Option
            words={[say.lobby_keep_seen, say.lobby_keep_seen_meaning]}
            on={!forgetful}
            onChange={(on) => act({ do: "set_forgetful", forgetful: !on })}
          />
        )}
      </OneOf>
      <fieldset>
        <legend>{say.builder_variations}</legend>
        {(Object.keys(VARIATIONS) as (keyof typeof VARIATIONS)[]).map((variation) => (
          <Option
            key={variation}
            words={VARIATIONS[variation]}
            on={variations.includes(variation)}
            onChange={(on) => edit((draft) => withVariation(draft, variation, on))}
          />
        ))}
        <Option words={BURY} on={bury} onChange={(bury) => set({ bury })} />
      </fieldset>
      <HouseRules editor={editor} library={library} />
    </div>
  );
}
