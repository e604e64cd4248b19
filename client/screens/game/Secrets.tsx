import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as say from "words";
import { Card } from "../../components/Card.tsx";
import { CardNotes, RefereesReading } from "../../components/Reading.tsx";
import { useParty } from "../../platform/party.ts";
import type { HandView } from "../../protocol.gen.ts";

export const FITS_WITHOUT_SCROLLING = 7;

export function CardById({ id }: { id: string }) {
  const card = useParty().cards[id];
  return card ? <Card card={card} /> : <p class="centred">{say.game_fetching_cards}</p>;
}

/** The same for every card, so that a Negotiator's screen does not stand out. */
export function SecretCardsHint() {
  return useParty().view.plan.showing === "none"
    ? <p class="hint">{say.game_cards_stay_secret}</p>
    : null;
}

function Objective({ hand: { objective } }: { hand: HandView }) {
  return objective
    ? (
      <p class="memo change">
        {say.game_new_objective({ objective })}
      </p>
    )
    : null;
}

function Conditions({ hand: { conditions = [] } }: { hand: HandView }) {
  return (
    <>
      {conditions.map(({ id, name, text }) => (
        <p class="memo" key={id}>
          {say.game_condition({ name, text })} {id === "blind" && say.game_blind_advice}
        </p>
      ))}
    </>
  );
}

function Tasks({ hand: { tasks = [] } }: { hand: HandView }) {
  return (
    <>
      {tasks.map(({ text, done }) => (
        <p class="memo" key={text}>
          {say.game_task({ done: !!done, text })}
        </p>
      ))}
    </>
  );
}

/** Shown only if what is held runs past the foot of the screen. */
function SlideHint() {
  const hint = useRef<HTMLParagraphElement>(null);
  const [needed, setNeeded] = useState(false);
  useLayoutEffect(() => {
    const held = hint.current!.closest(".peek > .stack");
    setNeeded(!!held && held.getBoundingClientRect().bottom > innerHeight);
  }, []);
  return <p class="hint centred" hidden={!needed} ref={hint}>{say.game_slide_for_more}</p>;
}

export function MyCard({ hand }: { hand: HandView }) {
  const card = useParty().cards[hand.card];
  const plain = !hand.objective && !hand.conditions?.length && !hand.tasks?.length;
  return (
    <>
      {card?.reading && <SlideHint />}
      <Objective hand={hand} />
      <CardById id={hand.card} />
      <Conditions hand={hand} />
      <Tasks hand={hand} />
      {card && (plain ? <CardNotes card={card} /> : <RefereesReading card={card} />)}
    </>
  );
}
