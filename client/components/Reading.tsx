import * as say from "words";
import type { CardInfo, ReadingLine } from "../protocol.gen.ts";

export function Reading({ lines }: { lines: readonly ReadingLine[] }) {
  return (
    <ul>
      {lines.map(({ text, parts }, i) => <li key={i}>{text}{parts && <Reading lines={parts} />}
      </li>)}
    </ul>
  );
}

/** An own card's text is its author's, and may promise other things than the referee judges. */
export function RefereesReading({ card: { reading } }: { card: CardInfo }) {
  if (!reading?.length) return null;
  return (
    <div class="memo reading">
      <b>{say.common_referees_reading}</b>
      <Reading lines={reading} />
    </div>
  );
}

/** What goes under a card. */
export function CardNotes({ card }: { card: CardInfo }) {
  return (
    <>
      <RefereesReading card={card} />
      {card.advice && <p class="hint centred">{card.advice}</p>}
    </>
  );
}
