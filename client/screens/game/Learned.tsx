import * as say from "words";
import { ColourCard } from "../../components/Card.tsx";
import { useParty } from "../../platform/party.ts";
import type { Note } from "../../protocol.gen.ts";
import { CardById, FITS_WITHOUT_SCROLLING, MyCard } from "./Secrets.tsx";

const FIT_BESIDE_A_CARD = 4;

/** What was just learned. A change to the player comes first, with their card as it is now. */
export function Learned({ notes }: { notes: Note[] }) {
  const hand = useParty().view.hand!;
  const changes = notes.filter((note) => note.kind === "change");
  const sights = notes.filter((note) => note.kind !== "change").reverse();
  const shown = notes.length <= FIT_BESIDE_A_CARD
    ? sights.find((note) => note.card ?? note.colour)
    : undefined;
  return (
    <>
      {changes.map(({ text }, i) => (
        <p class="memo change" key={i}>
          <b>{text}</b>
        </p>
      ))}
      {notes.length > FITS_WITHOUT_SCROLLING && <p class="hint">{say.game_slide_for_more}</p>}
      {sights.map(({ text }, i) => <p class="memo" key={i}>{text}</p>)}
      {changes.length
        ? <MyCard hand={hand} />
        : shown?.card
        ? <CardById id={shown.card} />
        : shown?.colour && <ColourCard colour={shown.colour} />}
    </>
  );
}
