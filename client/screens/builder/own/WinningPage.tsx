import { useRef, useState } from "preact/hooks";
import * as say from "words";
import type { Goal } from "../definitions/goal.ts";
import { goalOf } from "../definitions/ownCard.ts";
import { Option } from "../Option.tsx";
import { Faults, Warnings } from "./Faults.tsx";
import type { Form } from "./form.ts";
import { GoalTree } from "./GoalTree.tsx";
import { SentenceSheet } from "./SentenceSheet.tsx";

export function WinningPage({ form }: { form: Form }) {
  const { card, change } = form;
  const [beginning, setBeginning] = useState(false);
  const goal = goalOf(card);
  // A look at another way to win must not cost the sentences.
  const setAside = useRef<Goal>(undefined);
  if (goal) setAside.current = goal;
  function setGoal(goal?: Goal) {
    setAside.current = goal;
    setBeginning(false);
    change({ wins: goal });
  }
  const onTeam = !["grey", "green"].includes(card.colour);
  return (
    <>
      <Faults form={form} fields={["wins"]} />
      {goal && <h3>{say.editor_wins_if}</h3>}
      {goal && <GoalTree goal={goal} onGoal={setGoal} />}
      <Warnings {...form} />
      <fieldset>
        <legend>{say.editor_how_it_wins}</legend>
        {onTeam && (
          <Option
            group="wins"
            words={[say.editor_with_team, say.editor_with_team_hint]}
            on={!card.wins}
            onChange={() => change({ wins: undefined })}
          />
        )}
        <Option
          group="wins"
          words={[say.editor_by_goal, say.editor_by_goal_hint]}
          on={!!goal}
          onChange={() => setAside.current ? setGoal(setAside.current) : setBeginning(true)}
        />
        <Option
          group="wins"
          words={[say.editor_honour, say.editor_honour_hint]}
          on={card.wins === "honour"}
          onChange={() => change({ wins: "honour" })}
        />
      </fieldset>
      {beginning && <SentenceSheet onGoal={setGoal} onClose={() => setBeginning(false)} />}
    </>
  );
}
