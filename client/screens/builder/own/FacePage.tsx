import { useState } from "preact/hooks";
import * as say from "words";
import { Field } from "../../../components/Field.tsx";
import { Icon } from "../../../components/Icon.tsx";
import { SYMBOLS } from "../../../components/Marks.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import type { OwnCard } from "../../../protocol.gen.ts";
import { Drawing } from "./Drawing.tsx";
import { Faults } from "./Faults.tsx";
import type { Form } from "./form.ts";

const COLOURS: OwnCard["colour"][] = ["grey", "green", "blue", "red", "both"];
const COUNTED_FROM = 0.8;

function Count({ text, most }: { text: string; most: number }) {
  const used = [...text].length;
  return used < most * COUNTED_FROM ? null : <small>{say.editor_length({ used, most })}</small>;
}

function Colours({ card, change }: Form) {
  return (
    <fieldset>
      <legend>{say.editor_colour}</legend>
      <div class="swatches">
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            class={`swatch ${colour}`}
            aria-pressed={colour === card.colour}
            onClick={() => change({ colour })}
          >
            <span>
              {(colour === "both" ? ["blue", "red"] as const : [colour]).map((each) => (
                <Icon key={each} path={SYMBOLS[each]} />
              ))}
            </span>
            {colour === "both" ? say.editor_both_colours : say.common_colour({ colour })}
          </button>
        ))}
      </div>
      <small>{say.editor_colour_meaning({ colour: card.colour })}</small>
    </fieldset>
  );
}

function Emblems({ card, change, emblem, emblems }: Form) {
  const [open, setOpen] = useState(false);
  const colour = card.colour === "both" ? "blue" : card.colour;
  function choose(emblem: string) {
    change({ emblem });
    setOpen(false);
  }
  return (
    <>
      <button
        type="button"
        class={`emblem emblem-button ${colour}`}
        aria-label={say.editor_choose_emblem}
        title={say.editor_choose_emblem}
        onClick={() => setOpen(true)}
      >
        <Drawing path={emblem} />
      </button>
      {open && (
        <Sheet title={say.editor_choose_emblem} onClose={() => setOpen(false)}>
          <div class="emblems">
            {emblems.map(({ id, name, path }) => (
              <button
                key={id}
                type="button"
                class={`emblem emblem-button ${colour}`}
                aria-label={name}
                title={name}
                aria-pressed={id === card.emblem}
                onClick={() => choose(id)}
              >
                <Drawing path={path} />
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}

export function FacePage({ form }: { form: Form }) {
  const { card, change, parts } = form;
  return (
    <>
      <div class="field-row">
        <Field
          label={say.editor_name}
          value={card.name}
          onText={(name) => change({ name })}
          dir="auto"
          autocapitalize="words"
        />
        <span class="emblem-field">
          <span aria-hidden="true">{say.editor_emblem}</span>
          <Emblems {...form} />
        </span>
      </div>
      <Count text={card.name} most={parts.longest_name} />
      <Faults form={form} fields={["name", "emblem"]} />
      <div class="field-row">
        <label>
          {say.editor_text}
          <textarea
            rows={2}
            dir="auto"
            value={card.text}
            onInput={(event) => change({ text: event.currentTarget.value })}
          />
        </label>
      </div>
      <Count text={card.text} most={parts.longest_text} />
      <Faults form={form} fields={["text"]} />
      <Colours {...form} />
      <Faults form={form} fields={["colour"]} />
    </>
  );
}
