import { mdiCheck, mdiMinus, mdiPlus } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Card, Emblem, InEnglish } from "../../components/Card.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { ColourMark } from "../../components/Marks.tsx";
import { CardNotes } from "../../components/Reading.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { listing } from "../../platform/language.ts";
import { Difficulty } from "./Difficulty.tsx";
import { CardActions } from "./own/CardActions.tsx";
import { type CardSet, englishNameOf } from "./sets.ts";

function SetSheet({ set, onClose }: { set: CardSet; onClose(): void }) {
  return (
    <Sheet title={<bdi>{set.name}</bdi>} onClose={onClose}>
      {set.cards.map((card) => (
        <div class="stack" key={card.id}>
          <Card card={card} />
          <CardNotes card={card} />
        </div>
      ))}
      <CardActions cards={set.cards} onDone={onClose} />
    </Sheet>
  );
}

interface Props {
  set: CardSet;
  copies: number;
  whyNot?: string;
  onAdd(): void;
  onRemove(): void;
}

export function SetRow({ set, copies, whyNot, onAdd, onRemove }: Props) {
  const [reading, setReading] = useState(false);
  const { name, cards, needs, repeatable } = set;
  const [{ own, expansion }] = cards;
  const complete = copies > 0 && !repeatable;
  const teams = [...new Set(cards.map(({ team }) => team))];
  // The two colours of a card share an emblem, and differ only in the team that they name.
  const kinds = cards.filter((card, i) => cards.findIndex((it) => it.emblem === card.emblem) === i);
  return (
    <li class={copies ? "offer chosen" : "offer"}>
      <div class="offer-head">
        <button type="button" class="offer-title" onClick={() => setReading(true)}>
          <span class="fan">
            {copies > 0 && repeatable && <span class="copies" aria-hidden="true">×{copies}</span>}
            {cards.map((card) => <Emblem key={card.id} card={card} />)}
          </span>
          <span>
            <strong dir="auto">{name}</strong>
            <InEnglish name={name} english={englishNameOf(set)} /> {own
              ? <small class="origin">{say.editor_own_card}</small>
              : <Difficulty level={set.difficulty} />}{" "}
            {expansion && <small class="origin">{say.builder_expansion}</small>}
          </span>
        </button>
        <IconButton
          look="step"
          path={mdiMinus}
          label={say.builder_remove({ name })}
          off={!copies}
          onClick={onRemove}
        />
        <IconButton
          look="step"
          path={complete ? mdiCheck : mdiPlus}
          label={say.builder_add({ name })}
          off={complete || !!whyNot}
          onClick={onAdd}
        />
      </div>
      <span class="spoken" aria-live="polite">
        {copies > 0 && say.builder_copies({ copies })}
      </span>
      {kinds.map((card) => (
        <p key={card.id} dir="auto">
          {cards.length > 1 && !own
            ? say.builder_card_text({ card: card.name, text: card.text })
            : card.text}
        </p>
      ))}
      <p class="offer-notes">
        {teams.map((team) => <ColourMark key={team} colour={team} />)}
        {repeatable && say.builder_repeatable}
        {needs.length > 0 &&
          say.builder_brings({
            cards: listing(needs.map((card) => card.definite_name ?? card.name)),
          })}
      </p>
      {whyNot && <p class="barred">{say.builder_not_on_one_phone({ reason: whyNot })}</p>}
      {reading && <SetSheet set={set} onClose={() => setReading(false)} />}
    </li>
  );
}
