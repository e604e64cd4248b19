import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Emblem } from "../../components/Card.tsx";
import { useParty } from "../../platform/party.ts";
import type { Edition } from "./choice.ts";
import { inEdition } from "./editions.ts";
import type { Editor } from "./editor.ts";
import type { Library } from "./library.ts";
import { adding, type CardSet, copiesOfSet, setsOf } from "./sets.ts";

const otherThan = (edition: Edition): Edition => edition === "standard" ? "parlour" : "standard";

/** The sets that only the other edition has. */
export const setsElsewhere = (library: Library, edition: Edition) =>
  setsOf(library.cards[otherThan(edition)])
    .filter(({ cards }) => cards.some(({ id }) => !library.cards[edition][id]));

interface Props {
  sets: CardSet[];
  editor: Editor;
  library: Library;
}

export function OtherEdition({ sets, editor: { draft, edit }, library }: Props) {
  const { code } = useParty().view.party;
  const edition = otherThan(draft.settings.edition);
  const switchAndAdd = (set: CardSet) =>
    edit((draft) => {
      const switched = inEdition(code, draft, edition, library.cards[edition]);
      return copiesOfSet(set, switched.cards) ? switched : adding(switched, set);
    });
  return (
    <section class="stack">
      <h3>{say.finding_other_edition({ edition })}</h3>
      <ul class="offers">
        {sets.map((set) => (
          <li key={set.key} class="offer stack">
            <div class="offer-title">
              <span class="fan">
                {set.cards.map((card) => <Emblem key={card.id} card={card} />)}
              </span>
              <strong>{set.name}</strong>
            </div>
            <p>{set.cards[0].text}</p>
            <Button onClick={() => switchAndAdd(set)}>
              {say.finding_switch({ name: set.name })}
            </Button>
          </li>
        ))}
      </ul>
      <small>{say.finding_switch_hint}</small>
    </section>
  );
}
