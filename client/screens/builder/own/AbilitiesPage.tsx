import { mdiChevronRight } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Icon } from "../../../components/Icon.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import { listing } from "../../../platform/language.ts";
import { Option } from "../Option.tsx";
import { Faults, Warnings } from "./Faults.tsx";
import type { Form } from "./form.ts";

interface Part<Id> {
  id: Id;
  name: string;
  text: string;
}

interface AbilityProps {
  form: Form;
  fields: string[];
  title: string;
  hint: string;
  chosen: string[];
  children: ComponentChildren;
}

/** A line that says what is chosen, and opens the list to choose from. */
function Ability({ form, fields, title, hint, chosen, children }: AbilityProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button
        type="button"
        class={chosen.length ? "pick onward chosen" : "pick onward"}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span>
          {title} <small>{listing(chosen, "commas") || say.editor_none}</small>
        </span>
        <Icon path={mdiChevronRight} />
      </button>
      <Faults form={form} fields={fields} />
      {open && (
        <Sheet title={title} onClose={close}>
          <fieldset class="settings abilities">
            <legend class="hint">{hint}</legend>
            {children}
          </fieldset>
          <div class="stack sheet-actions">
            <Faults form={form} fields={fields} />
            <Button look="primary" onClick={close}>{say.builder_done}</Button>
          </div>
        </Sheet>
      )}
    </>
  );
}

interface OneProps<Id> {
  group: string;
  parts: Part<Id>[];
  none: [string, string];
  chosen?: Id | null;
  onChosen(id?: Id): void;
}

function OneOrNone<Id extends string>({ group, parts, none, chosen, onChosen }: OneProps<Id>) {
  return (
    <>
      <Option group={group} words={none} on={!chosen} onChange={() => onChosen()} />
      {parts.map(({ id, name, text }) => (
        <Option
          key={id}
          group={group}
          words={[name, text]}
          on={id === chosen}
          onChange={() => onChosen(id)}
        />
      ))}
    </>
  );
}

const namesOf = <Id,>(parts: Part<Id>[], ids: unknown[]) =>
  parts.filter(({ id }) => ids.includes(id)).map(({ name }) => name);

export function AbilitiesPage({ form }: { form: Form }) {
  const { card: { starts = [], gives, cleanses = false, power }, change } = form;
  const { conditions, powers } = form.parts;
  return (
    <>
      <Ability
        form={form}
        fields={["starts"]}
        title={say.editor_starts}
        hint={say.editor_starts_hint}
        chosen={namesOf(conditions, starts)}
      >
        {conditions.map(({ id, name, text }) => (
          <Option
            key={id}
            words={[name, text]}
            on={starts.includes(id)}
            onChange={(on) =>
              change({ starts: on ? [...starts, id] : starts.filter((other) => other !== id) })}
          />
        ))}
      </Ability>
      <Ability
        form={form}
        fields={["gives", "cleanses"]}
        title={say.editor_effect}
        hint={say.editor_effect_hint}
        chosen={[...cleanses ? [say.editor_cleanses] : [], ...namesOf(conditions, [gives])]}
      >
        <Option
          words={[say.editor_cleanses, say.editor_cleanses_hint]}
          on={cleanses}
          onChange={(cleanses) => change({ cleanses })}
        />
        <hr />
        <OneOrNone
          group="gives"
          parts={conditions}
          none={[say.editor_gives_none, say.editor_gives_none_hint]}
          chosen={gives}
          onChosen={(gives) => change({ gives })}
        />
      </Ability>
      <Ability
        form={form}
        fields={["power"]}
        title={say.editor_power}
        hint={say.editor_power_hint}
        chosen={namesOf(powers, [power])}
      >
        <OneOrNone
          group="power"
          parts={powers}
          none={[say.editor_no_power, say.editor_no_power_hint]}
          chosen={power}
          onChosen={(power) => change({ power })}
        />
      </Ability>
      <Warnings {...form} />
    </>
  );
}
