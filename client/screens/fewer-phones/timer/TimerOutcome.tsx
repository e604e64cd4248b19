import * as say from "words";
import { CardLine, Emblem } from "../../../components/Card.tsx";
import { RefereesReading } from "../../../components/Reading.tsx";
import { useParty } from "../../../platform/party.ts";
import type { Verdict } from "../../../protocol.gen.ts";
import { NextGame } from "../../lobby/NextGame.tsx";
import { Outcome } from "../display/Outcome.tsx";
import { TakeBackButton } from "../unrefereed/Question.tsx";
import { EveningButton } from "../../recap/EveningButton.tsx";

/** The timer never learns who held these cards, so their holders judge for themselves. */
function Loners() {
  const { view: { table }, cards } = useParty();
  const loners = (table?.unjudged ?? []).flatMap((id) => cards[id] ?? []);
  if (!loners.length) return null;
  return (
    <section class="stack">
      <h2>
        {say.timer_only_loners}
      </h2>
      <ul class="people">
        {loners.map((card) => (
          <li key={card.id}>
            <Emblem card={card} />
            <div>
              <p>
                <CardLine card={card} />
              </p>
              <small dir="auto">{card.text}</small>
              <RefereesReading card={card} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function TimerOutcome({ verdict }: { verdict: Verdict }) {
  return (
    <div class="page">
      <main class="page-body stack wide narrow results">
        <Outcome verdict={verdict} />
        <Loners />
        <EveningButton />
        <TakeBackButton />
      </main>
      <NextGame />
    </div>
  );
}
