import type { ComponentChildren } from "preact";
import * as say from "words";
import { ColourMark } from "../../../components/Marks.tsx";
import { Reading } from "../../../components/Reading.tsx";
import type { CardCheck, OwnCard } from "../../../protocol.gen.ts";
import { Drawing } from "./Drawing.tsx";

interface Props {
  card: OwnCard;
  emblem?: string;
  check?: CardCheck;
  trouble?: string;
  /** Goes under the reading. */
  children: ComponentChildren;
}

/** Its height is fixed, so that nothing moves under a finger as the card grows. */
export function Preview({ card, emblem, check, trouble, children }: Props) {
  const colour = card.colour === "both" ? "blue" : card.colour;
  return (
    <div class="preview">
      <section
        class={`card scrolls ${colour} ${card.colour === "both" ? "paired" : ""}`}
        aria-label={say.editor_preview}
        tabIndex={0}
      >
        <ColourMark colour={colour} />
        <span class={`emblem ${colour}`}>
          <Drawing path={emblem} />
        </span>
        <strong class="card-name" dir="auto">{card.name.trim() || say.editor_unnamed}</strong>
        <p class="card-text" dir="auto">{card.text}</p>
      </section>
      <section class="referee scrolls" aria-label={say.editor_reading} tabIndex={0}>
        <h3 class="eyebrow">{say.editor_reading}</h3>
        <div role="status">
          {trouble
            ? <p class="fate">{trouble}</p>
            : check?.fate && <p class="fate">{say.editor_fate({ fate: check.fate })}</p>}
        </div>
        {check?.reading.length
          ? <Reading lines={check.reading} />
          : <p class="hint">{say.editor_nothing_to_read}</p>}
        {children}
      </section>
    </div>
  );
}
