import { useMemo, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { useParty } from "../../platform/party.ts";
import type { CardInfo } from "../../protocol.gen.ts";
import type { Editor } from "./editor.ts";
import type { Library } from "./library.ts";
import { OtherEdition, setsElsewhere } from "./OtherEdition.tsx";
import { searching } from "./search.ts";
import { MakeCard } from "./own/MakeCard.tsx";
import { SetRow } from "./SetRow.tsx";
import { adding, type CardSet, copiesOfSet, removing, setsOf } from "./sets.ts";
import { DIFFICULTIES } from "./settings.ts";

const KINDS = {
  chosen: say.builder_chosen,
  blue: say.builder_blue_and_red,
  grey: say.builder_grey,
  green: say.builder_green,
  own: say.builder_own_cards,
  expansion: say.builder_expansion,
};
const UNFILTERED = { typed: "", kind: "", difficulty: "" };

const kindsOf = (
  { team, own, expansion }: CardInfo,
) => [team, own && "own", expansion && "expansion"];

interface FilterProps {
  label: string;
  any: string;
  options: Record<string, string>;
  value: string;
  onValue(value: string): void;
}

function Filter({ label, any, options, value, onValue }: FilterProps) {
  return (
    <select aria-label={label} value={value} onChange={(e) => onValue(e.currentTarget.value)}>
      <option value="">{any}</option>
      {Object.entries(options).map(([key, name]) => <option key={key} value={key}>{name}</option>)}
    </select>
  );
}

export function CardsTab({ editor, library }: { editor: Editor; library: Library }) {
  const { draft, edit } = editor;
  const onePhone = useParty().view.party.mode === "one_phone";
  const catalogue = library.cards[draft.settings.edition];
  const sets = useMemo(() => setsOf(catalogue), [catalogue]);
  const [filters, setFilters] = useState(UNFILTERED);
  const { typed, kind, difficulty } = filters;
  // A set that is taken out stays in the list until the filter changes.
  const chosenWhenFiltered = useMemo(() => draft.cards, [kind]);

  const whyNot = (set: CardSet) => onePhone ? set.whyNotOnOnePhone : undefined;
  const ofKind = (set: CardSet) =>
    kind === "chosen"
      ? copiesOfSet(set, [...chosenWhenFiltered, ...draft.cards]) > 0
      : !kind || set.cards.some((card) => kindsOf(card).includes(kind));
  const offeredFirst = [...sets.filter((set) => !whyNot(set)), ...sets.filter(whyNot)];
  const found = (sets: CardSet[]) =>
    searching(sets, typed)
      .filter((set) => ofKind(set) && (!difficulty || set.difficulty === Number(difficulty)));
  const shown = found(offeredFirst);
  const elsewhere = typed.trim()
    ? found(setsElsewhere(library, draft.settings.edition)).filter((set) => !whyNot(set))
    : [];
  return (
    <div class="stack">
      <div class="filters" role="search">
        <input
          type="search"
          class="name-filter"
          aria-label={say.builder_find}
          placeholder={say.builder_find_hint}
          value={typed}
          onInput={(event) => setFilters({ ...filters, typed: event.currentTarget.value })}
        />
        <Filter
          label={say.builder_which_cards}
          any={say.builder_all_cards}
          options={KINDS}
          value={kind}
          onValue={(kind) => setFilters({ ...filters, kind })}
        />
        <Filter
          label={say.builder_difficulty}
          any={say.builder_any_difficulty}
          options={DIFFICULTIES}
          value={difficulty}
          onValue={(difficulty) => setFilters({ ...filters, difficulty })}
        />
      </div>
      {!typed && <MakeCard />}
      <ul class="offers">
        {shown.map((set) => (
          <SetRow
            key={set.key}
            set={set}
            copies={copiesOfSet(set, draft.cards)}
            whyNot={whyNot(set)}
            onAdd={() => edit((draft) => adding(draft, set))}
            onRemove={() => edit((draft) => removing(draft, set, catalogue))}
          />
        ))}
      </ul>
      <p class="hint centred" role="status">
        {shown.length === 0 && say.builder_no_match({ edition: draft.settings.edition })}
      </p>
      {elsewhere.length > 0 && <OtherEdition sets={elsewhere} {...{ editor, library }} />}
      {shown.length < sets.length && (
        <Button look="quiet" onClick={() => setFilters(UNFILTERED)}>{say.builder_show_all}</Button>
      )}
    </div>
  );
}
