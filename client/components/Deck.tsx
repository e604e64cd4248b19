import { useState } from "preact/hooks";
import { minutesAndSeconds } from "../platform/clock.ts";
import { useParty } from "../platform/party.ts";
import type { CardInfo } from "../protocol.gen.ts";
import { Card, Emblem } from "./Card.tsx";
import { ColourMark } from "./Marks.tsx";
import { Sheet } from "./Sheet.tsx";

export function Deck() {
  const { view, cards } = useParty();
  const [reading, setReading] = useState<CardInfo>();
  return (
    <>
      <ul class="deck">
        {Object.entries(view.plan.deck).map(([id, copies]) => {
          const card = cards[id];
          return card && (
            <li key={id}>
              <button
                type="button"
                class={`mini-card ${card.colour}`}
                onClick={() => setReading(card)}
              >
                <ColourMark colour={card.colour} />
                <Emblem card={card} />
                <strong>{card.name}</strong>
                {copies > 1 && <span class="copies">×{copies}</span>}
              </button>
            </li>
          );
        })}
      </ul>
      {reading && (
        <Sheet title={reading.name} onClose={() => setReading(undefined)}>
          <Card card={reading} />
          <p class="hint centred">{reading.advice}</p>
        </Sheet>
      )}
    </>
  );
}

export function Schedule() {
  const { schedule, rules } = useParty().view.plan;
  return (
    <>
      <ol class="schedule">
        {schedule.map(({ seconds, hostages }, i) => (
          <li key={i}>
            Round {i + 1}
            <strong>{seconds ? minutesAndSeconds(seconds) : "No clock"}</strong>
            swap {hostages}
          </li>
        ))}
      </ol>
      <ul class="rules">{rules.map((rule) => <li key={rule}>{rule}</li>)}</ul>
    </>
  );
}
