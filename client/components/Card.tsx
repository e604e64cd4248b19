import type { CardInfo } from "../protocol.gen.ts";
import { Bomb } from "./Bomb.tsx";
import { Icon } from "./Icon.tsx";
import { type Colour, ColourMark, SYMBOLS } from "./Marks.tsx";

const LONG_NAME = 20;
const LONG_TEXT = 220;

export function Emblem({ card }: { card: CardInfo }) {
  return (
    <span class={`emblem ${card.colour}`}>
      <svg viewBox="0 0 512 512" aria-hidden="true">
        <path d={card.emblem} />
      </svg>
    </span>
  );
}

/** So that a table of many languages has one name for each card. */
export function InEnglish({ name, english }: { name: string; english?: string }) {
  if (!english || english === name) return null;
  return (
    <small class="in-english" lang="en">
      <bdi>{english}</bdi>
    </small>
  );
}

export function Card({ card }: { card: CardInfo }) {
  const wordy = card.name.length > LONG_NAME || card.text.length > LONG_TEXT;
  return (
    <div class={`card ${card.colour} ${wordy ? "wordy" : ""}`}>
      <ColourMark colour={card.colour} />
      <Emblem card={card} />
      <strong class="card-name" dir="auto">{card.name}</strong>
      <InEnglish name={card.name} english={card.english_name} />
      <p class="card-text" dir="auto">{card.text}</p>
    </div>
  );
}

/** The colour band by itself, which looks the same on every card of that colour. */
export function ColourCard({ colour }: { colour: Colour }) {
  return (
    <div class={`card ${colour}`}>
      <ColourMark colour={colour} />
      <span class="emblem">
        <Icon path={SYMBOLS[colour]} />
      </span>
    </div>
  );
}

export function CardBack() {
  return (
    <span class="card-back">
      <Bomb />
    </span>
  );
}

export function CardLine({ card }: { card: CardInfo }) {
  return (
    <span class="card-line">
      <bdi>{card.name}</bdi> <ColourMark colour={card.colour} />
    </span>
  );
}
