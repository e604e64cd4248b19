import { useState } from "preact/hooks";
import * as say from "words";
import { Sheet } from "../../../components/Sheet.tsx";
import { Switch } from "../../../components/Switch.tsx";
import { useParty } from "../../../platform/party.ts";
import { type Goal, namedIn, type Sentence, withNames } from "../definitions/goal.ts";
import { CardPicker } from "./CardPicker.tsx";
import { inWords, SENTENCES } from "./sentences.ts";

const HOSTAGE_SENTENCES = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((hostage) => ({ hostage }));

interface ListProps {
  sentences: Sentence[];
  not: boolean;
  onSentence(sentence: Sentence): void;
}

function Sentences({ sentences, not, onSentence }: ListProps) {
  return (
    <ul class="choices">
      {sentences.map((sentence, place) => (
        <li key={place}>
          <button type="button" class="pick" onClick={() => onSentence(sentence)}>
            {inWords(sentence, not, {})}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Asks for a sentence, and then for whatever it leaves open. */
export function SentenceSheet({ onGoal, onClose }: { onGoal(goal: Goal): void; onClose(): void }) {
  const { cards } = useParty();
  const [not, setNot] = useState(false);
  const [begun, setBegun] = useState<Sentence>();
  const [chosen, setChosen] = useState<string[]>([]);
  const finish = (goal: Goal) => onGoal(not ? { not: goal } : goal);
  const counts = (sentence: Sentence) => typeof sentence !== "string" && "hostage" in sentence;
  function begin(sentence: Sentence) {
    if (counts(sentence) || namedIn(sentence).length) setBegun(sentence);
    else finish(sentence);
  }
  function choose(card: string) {
    const names = [...chosen, card];
    if (names.length < namedIn(begun!).length) setChosen(names);
    else finish(withNames(begun!, () => names.shift()!));
  }
  function back() {
    setBegun(undefined);
    setChosen([]);
  }
  return (
    <Sheet title={say.editor_wins_if} onClose={onClose}>
      <Switch class="opposite" on={not} onChange={setNot}>{say.editor_not}</Switch>
      <Sentences sentences={SENTENCES} not={not} onSentence={begin} />
      {begun && counts(begun) && (
        <Sheet title={say.editor_how_often} onClose={back}>
          <Sentences sentences={HOSTAGE_SENTENCES} not={not} onSentence={finish} />
        </Sheet>
      )}
      {begun && !counts(begun) && (
        <CardPicker
          key={chosen.length}
          title={chosen.length ? say.editor_which_other_card : say.editor_which_card}
          cards={Object.values(cards).flatMap((card) =>
            card?.nameable && !chosen.includes(card.id) ? [card] : []
          )}
          onCard={({ id }) => choose(id)}
          onClose={back}
        />
      )}
    </Sheet>
  );
}
