import { Card, CardLine, ColourCard, Emblem } from "../../components/Card.tsx";
import { ColourMark, isColour } from "../../components/Marks.tsx";
import { Name } from "../../components/Name.tsx";
import { numbered, useParty } from "../../platform/party.ts";
import type { HandView, Note } from "../../protocol.gen.ts";

const FITS_WITHOUT_SCROLLING = 7;

export function CardById({ id }: { id: string }) {
  const card = useParty().cards[id];
  return card ? <Card card={card} /> : <p class="centred">Fetching the cards…</p>;
}

export function MyCard(
  { hand: { card, objective, conditions = [], tasks = [] } }: { hand: HandView },
) {
  const { cards } = useParty();
  const plain = !objective && !conditions.length && !tasks.length;
  return (
    <>
      <CardById id={card} />
      {plain && <p class="hint centred">{cards[card]?.advice}</p>}
      {objective && (
        <p class="memo">
          <b>New objective.</b> {objective}
        </p>
      )}
      {conditions.map(({ id, name, text }) => (
        <p class="memo" key={id}>
          <b>{name}.</b> {text}
        </p>
      ))}
      {tasks.map(({ text, done }) => (
        <p class="memo" key={text}>
          <b>{done ? "Done:" : "To do:"}</b> {text}
        </p>
      ))}
    </>
  );
}

function Glimpse({ of }: { of: string }) {
  const card = useParty().cards[of];
  if (isColour(of)) return <ColourMark colour={of} />;
  return card ? <CardLine card={card} /> : null;
}

export function Seen({ hand }: { hand: HandView }) {
  const { view: { game, room }, cards } = useParty();
  const here = (player: number) => game?.seats[player]?.room === room?.name;
  const seen = numbered(hand.seen).sort(([a], [b]) => Number(here(b)) - Number(here(a)));
  const changes = numbered(hand.notes).filter(([, note]) => note.secret && note.kind === "change");
  return (
    <>
      <h2>What I've seen</h2>
      {!seen.length && <p class="hint">Nothing yet. Tap a name and ask to share.</p>}
      {seen.length > FITS_WITHOUT_SCROLLING && <p class="hint">Slide your finger up for more.</p>}
      <ul class="people">
        {seen.map(([player, glimpses]) => {
          const card = cards[glimpses.at(-1)!];
          return (
            <li key={player}>
              {card ? <Emblem card={card} /> : <span class={`emblem ${glimpses.at(-1)}`} />}
              <div>
                <strong>
                  <Name of={player} />
                </strong>{" "}
                <small>{!here(player) && "not in this room"}</small>
                <p>
                  {glimpses.map((glimpse, i) => (
                    <>
                      {i > 0 && " then "}
                      <Glimpse of={glimpse} />
                    </>
                  ))}
                </p>
              </div>
            </li>
          );
        })}
      </ul>
      {changes.map(([id, { text }]) => <p class="memo" key={id}>{text}</p>)}
    </>
  );
}

/** What was just learned: every line, and the newest card or colour at full size. */
export function Learned({ notes }: { notes: Note[] }) {
  const shown = notes.filter((note) => note.card ?? note.colour).at(-1);
  return (
    <>
      {notes.map(({ text }, i) => <p class="memo" key={i}>{text}</p>)}
      {shown?.card
        ? <CardById id={shown.card} />
        : shown?.colour && <ColourCard colour={shown.colour} />}
    </>
  );
}
