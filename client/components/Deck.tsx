import { useState } from "preact/hooks";
import * as say from "words";
import { minutesAndSeconds } from "../platform/clock.ts";
import { type Cards, useParty } from "../platform/party.ts";
import type { Fix } from "../protocol.gen.ts";
import { Button } from "./Button.tsx";
import { Card, Emblem, InEnglish } from "./Card.tsx";
import { ColourMark } from "./Marks.tsx";
import { CardNotes } from "./Reading.tsx";
import { Sheet } from "./Sheet.tsx";

export function CardGrid({ counts, cards }: { counts: Record<string, number>; cards: Cards }) {
  const [opened, setOpened] = useState<string>();
  const reading = opened && cards[opened];
  return (
    <>
      <ul class="deck">
        {Object.entries(counts).map(([id, copies]) => {
          const card = cards[id];
          return card && (
            <li key={id}>
              <button
                type="button"
                class={`mini-card ${card.colour}`}
                onClick={() => setOpened(id)}
              >
                <ColourMark colour={card.colour} />
                <Emblem card={card} />
                <strong dir="auto">{card.name}</strong>
                <InEnglish name={card.name} english={card.english_name} />
                {copies > 1 && <span class="copies">×{copies}</span>}
              </button>
            </li>
          );
        })}
      </ul>
      {reading && (
        <Sheet title={<bdi>{reading.name}</bdi>} onClose={() => setOpened(undefined)}>
          <Card card={reading} />
          <CardNotes card={reading} />
        </Sheet>
      )}
    </>
  );
}

export function Deck() {
  const { view, cards } = useParty();
  return <CardGrid counts={view.plan.deck} cards={cards} />;
}

/** What stops the deal, then what would spoil the game. The host gets the fixes. */
export function Problems({ onFix }: { onFix?(fix: Fix): void }) {
  const { view: { plan, can }, act } = useParty();
  const apply = onFix ?? (({ choice }: Fix) => act({ do: "choose", choice }));
  return (
    <>
      {[...plan.problems, ...plan.warnings].map(({ text, fixes = [] }, i) => (
        <div class="problem stack" key={text}>
          <p>{i < plan.problems.length ? text : say.common_warning({ text })}</p>
          {can.choose &&
            fixes.map((fix) => (
              <Button
                key={fix.label}
                onClick={() => apply(fix)}
              >
                {fix.label}
              </Button>
            ))}
        </div>
      ))}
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
            {say.common_round({ round: i + 1 })}
            <strong>{seconds ? minutesAndSeconds(seconds) : say.game_no_clock}</strong>
            {say.common_round_hostages({ hostages })}
          </li>
        ))}
      </ol>
      <ul class="rules">{rules.map((rule) => <li key={rule}>{rule}</li>)}</ul>
    </>
  );
}
