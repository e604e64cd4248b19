import { useContext, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import { listing } from "../../../platform/language.ts";
import { notify } from "../../../platform/notice.ts";
import type { CardInfo, OwnCard } from "../../../protocol.gen.ts";
import {
  idsOf,
  namedBy,
  newId,
  renamed,
  sameCard,
  withThoseNamed,
} from "../definitions/ownCard.ts";
import { forgetCard, keepCards, useSavedCards } from "../definitions/savedCards.ts";
import { withEdited, without, withRenames } from "./inDeck.ts";
import { startsAmong } from "./starts.ts";
import { useUnfinished } from "./unfinished.ts";
import { Workshop } from "./workshop.ts";

export function DeleteCard({ card }: { card: OwnCard }) {
  const { editor } = useContext(Workshop);
  const unfinished = useUnfinished();
  const [asking, setAsking] = useState(false);
  const naming = editor.ownCards.filter((it) => it.id !== card.id && namedBy(it).includes(card.id));
  const name = <bdi>{card.name}</bdi>;
  function remove() {
    setAsking(false);
    editor.edit((draft) => without(draft, card));
    unfinished.drop(card);
    forgetCard(card);
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>{say.builder_delete}</Button>
      {asking && (
        <Sheet title={say.editor_delete_question} onClose={() => setAsking(false)}>
          <p>{say.editor_delete_warning({ name })}</p>
          {naming.length > 0 && (
            <p class="problem">
              {say.editor_named_by({
                cards: listing(naming.map(({ id, name }) => <bdi key={id}>{name}</bdi>)),
              })}
            </p>
          )}
          <Button onClick={remove}>{say.builder_delete_it}</Button>
          <Button look="primary" onClick={() => setAsking(false)}>{say.builder_keep_it}</Button>
        </Sheet>
      )}
    </>
  );
}

function OwnActions({ card, onDone }: { card: OwnCard; onDone(): void }) {
  const { editor, edit } = useContext(Workshop);
  const saved = useSavedCards().find(({ id }) => id === card.id);
  const mine = saved && sameCard(saved, card);
  function keep(): OwnCard {
    const { kept, renames } = keepCards(withThoseNamed(card, editor.ownCards));
    editor.edit((draft) => withRenames(draft, renames));
    notify(kept ? say.builder_saved_notice : say.builder_storage_failed);
    return renamed(card, renames);
  }
  function open() {
    onDone();
    edit(mine ? card : keep());
  }
  return (
    <div class="stack sheet-actions">
      {saved && !mine && (
        <>
          <p class="hint">{say.editor_differs({ name: <bdi>{saved.name}</bdi> })}</p>
          <Button onClick={() => editor.edit((draft) => withEdited(draft, saved))}>
            {say.editor_use_saved}
          </Button>
        </>
      )}
      <div class="row">
        {mine ? <DeleteCard card={card} /> : <Button onClick={keep}>{say.editor_keep_card}</Button>}
        <Button look="primary" onClick={open}>{say.editor_edit}</Button>
      </div>
    </div>
  );
}

/** What can be made of a set of cards that is being read. */
export function CardActions({ cards, onDone }: { cards: CardInfo[]; onDone(): void }) {
  const { editor, edit } = useContext(Workshop);
  const own = editor.ownCards.find((card) => cards[0].own && idsOf(card).includes(cards[0].id));
  if (own) return <OwnActions card={own} onDone={onDone} />;
  function copy(card: OwnCard) {
    onDone();
    edit({ ...card, id: newId() });
  }
  return (
    <>
      {startsAmong(cards).map((card) => (
        <Button key={card.id} onClick={() => copy(card.as_own!)}>
          {say.editor_make_like({ name: card.name })}
        </Button>
      ))}
    </>
  );
}
