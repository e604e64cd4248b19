import { useContext, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Emblem } from "../../components/Card.tsx";
import { Deck, Problems, Schedule } from "../../components/Deck.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { useParty } from "../../platform/party.ts";
import type { Fix } from "../../protocol.gen.ts";
import { spelledOut, withChange } from "./choice.ts";
import type { Editor } from "./editor.ts";
import { HeadcountContext } from "./headcount.ts";
import { PreviewFor } from "./PreviewFor.tsx";

const MOST_IN_THE_STRIP = 12;
const LONG_LABEL = 34;

function usePlacesLeft(): string {
  const { places_left: left, players } = useParty().view.plan;
  const { preview } = useContext(HeadcountContext);
  return (preview ? say.planning_places_left : say.builder_places_left)({
    players,
    left: left ?? 0,
  });
}

function Details({ onFix }: { onFix(fix: Fix): void }) {
  return (
    <>
      <PreviewFor />
      <div class="stack alerts" aria-live="polite">
        <Problems onFix={onFix} />
      </div>
      <Deck />
      <Schedule />
    </>
  );
}

/** Its fix has a fixed place, so that it never takes that of what is being tapped. */
function FirstProblem({ onFix, onMore }: { onFix(fix: Fix): void; onMore(): void }) {
  const { problems, warnings, rules } = useParty().view.plan;
  const { preview } = useContext(HeadcountContext);
  const ready = preview ? say.planning_ready({ players: preview.players }) : say.builder_ready;
  const all = [...problems, ...warnings];
  // Waiting for guests has no fix, and must not hide something that the host can mend now.
  const first = all.find(({ fixes }) => fixes?.length) ?? all[0];
  const [fix] = first?.fixes ?? [];
  const more = all.length > 1 || (first?.fixes?.length ?? 0) > 1;
  const kind = !first ? "sound" : problems.includes(first) ? "illegal" : "doubtful";
  return (
    <div class={`first-problem ${kind} ${fix && fix.label.length > LONG_LABEL ? "wordy" : ""}`}>
      <button type="button" aria-live="polite" onClick={onMore}>
        <span>
          {kind !== "illegal" && <b>{first ? say.builder_warning : ready}</b>}{" "}
          {first?.text ?? rules[0]} {more && <u>{say.builder_more}</u>}
        </span>
      </button>
      {fix && (
        <Button onClick={() => onFix(fix)}>{fix.label}</Button>
      )}
    </div>
  );
}

/** What the choice comes to: a column on a wide screen, and a tray on a phone. */
export function Outcome({ editor, onDone }: { editor: Editor; onDone(): void }) {
  const { view: { plan }, cards } = useParty();
  const [open, setOpen] = useState(false);
  const placesLeft = usePlacesLeft();
  const fix = ({ choice }: Fix) =>
    editor.edit((draft) => withChange(draft, spelledOut(plan.choice), spelledOut(choice)));
  const dealt = Object.keys(plan.deck).flatMap((id) => cards[id] ?? []);
  const newestFirst = [...new Set([...plan.choice.cards ?? []].reverse())]
    .flatMap((id) => cards[id] ?? []);
  const strip = [...new Set([...newestFirst, ...dealt])].slice(0, MOST_IN_THE_STRIP);
  return (
    <section class="outcome" aria-label={say.builder_deck}>
      <div class="outcome-details stack scrolls" tabIndex={0}>
        <h3>{placesLeft}</h3>
        <Details onFix={fix} />
      </div>
      <FirstProblem onFix={fix} onMore={() => setOpen(true)} />
      <div class="tray">
        <button type="button" class="tray-deck" onClick={() => setOpen(true)}>
          <span aria-live="polite">{placesLeft}</span>
          <span class="strip">{strip.map((card) => <Emblem key={card.id} card={card} />)}</span>
        </button>
        <Button look="primary" onClick={onDone}>{say.builder_done}</Button>
      </div>
      {open && (
        <Sheet title={placesLeft} onClose={() => setOpen(false)}>
          <Details onFix={fix} />
        </Sheet>
      )}
    </section>
  );
}
