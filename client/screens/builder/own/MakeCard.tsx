import { mdiPencilPlus } from "@mdi/js";
import { useContext } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import type { OwnCard } from "../../../protocol.gen.ts";
import { newId } from "../definitions/ownCard.ts";
import { DeleteCard } from "./CardActions.tsx";
import { useUnfinished } from "./unfinished.ts";
import { Workshop } from "./workshop.ts";

const blank = (): OwnCard => ({ id: newId(), name: "", colour: "grey", text: "" });

/** The way into the editor, and the cards that wait for more work there. */
export function MakeCard() {
  const { editor, unfit, edit } = useContext(Workshop);
  const unfinished = useUnfinished().cards;
  const original = (card: OwnCard) => editor.ownCards.find(({ id }) => id === card.id) ?? card;
  return (
    <>
      <Button icon={mdiPencilPlus} onClick={() => edit(blank())}>{say.editor_make}</Button>
      {unfinished.map((card) => (
        <Button
          key={card.id}
          look="quiet"
          onClick={() => edit(original(card))}
        >
          {card.name.trim()
            ? say.editor_carry_on({ name: <bdi>{card.name}</bdi> })
            : say.editor_carry_on_unnamed}
        </Button>
      ))}
      {unfit.map(({ card, why }) => (
        <div key={card.id} class="problem stack">
          <p>{say.editor_unfit({ name: <bdi>{card.name}</bdi>, why })}</p>
          <div class="row">
            <DeleteCard card={card} />
            <Button onClick={() => edit(card)}>{say.editor_edit}</Button>
          </div>
        </div>
      ))}
    </>
  );
}
