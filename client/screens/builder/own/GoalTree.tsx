import { mdiDotsHorizontal, mdiPlus } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Icon } from "../../../components/Icon.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import { useParty } from "../../../platform/party.ts";
import {
  deniedBy,
  type Goal,
  type Group,
  grouped,
  groupIn,
  isSentence,
  type Join,
  joined,
  opposite,
  withPart,
} from "../definitions/goal.ts";
import { inWords } from "./sentences.ts";
import { SentenceSheet } from "./SentenceSheet.tsx";

const JOINS: Join[] = ["all", "any"];

interface Props {
  goal: Goal;
  /** With no goal, it is removed. */
  onGoal(goal?: Goal): void;
}

function Extend({ goal, onGoal }: Props) {
  const [join, setJoin] = useState<Join>();
  function add(more: Goal) {
    setJoin(undefined);
    onGoal(joined(goal, join!, more));
  }
  return (
    <>
      <div class="row">
        {JOINS.map((join) => (
          <Button key={join} icon={mdiPlus} onClick={() => setJoin(join)}>
            {say.editor_add_part({ join })}
          </Button>
        ))}
      </div>
      {join && <SentenceSheet onGoal={add} onClose={() => setJoin(undefined)} />}
    </>
  );
}

function PartSheet({ title, goal, onGoal, onClose }: Props & { title: string; onClose(): void }) {
  const [replacing, setReplacing] = useState(false);
  const not = deniedBy(goal);
  const group = groupIn(not ?? goal);
  function change(goal?: Goal) {
    onClose();
    onGoal(goal);
  }
  function rejoin({ join, parts }: Group) {
    const other = grouped({ join: join === "all" ? "any" : "all", parts });
    change(not ? { not: other } : other);
  }
  return (
    <Sheet title={title} onClose={onClose}>
      {group
        ? <Button onClick={() => rejoin(group)}>{say.editor_rejoin({ join: group.join })}</Button>
        : <Button onClick={() => setReplacing(true)}>{say.editor_replace_part}</Button>}
      <Button onClick={() => change(opposite(goal))}>{say.editor_turn_round}</Button>
      <Button onClick={() => change()}>{say.editor_remove_part}</Button>
      <p class="hint">{say.editor_extend_part}</p>
      <Extend goal={goal} onGoal={change} />
      {replacing && <SentenceSheet onGoal={change} onClose={() => setReplacing(false)} />}
    </Sheet>
  );
}

function Part({ goal, onGoal }: Props) {
  const { cards } = useParty();
  const [open, setOpen] = useState(false);
  const not = deniedBy(goal) !== undefined;
  const inner = deniedBy(goal) ?? goal;
  const group = groupIn(inner);
  const onInner = (inner?: Goal) => onGoal(inner && not ? { not: inner } : inner);
  const title = isSentence(inner)
    ? inWords(inner, not, cards)
    : group
    ? say.editor_group({ join: group.join, not })
    : say.editor_not_this;
  return (
    <div class={isSentence(inner) ? "goal-sentence" : "goal-group"}>
      <button type="button" class="pick" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{title}</span>
        <Icon path={mdiDotsHorizontal} />
      </button>
      {group
        ? (
          <ul>
            {group.parts.map((part, place) => (
              <li key={place}>
                {place > 0 && <b class="goal-join">{say.editor_join({ join: group.join })}</b>}
                <Part goal={part} onGoal={(part) => onInner(withPart(group, place, part))} />
              </li>
            ))}
          </ul>
        )
        : !isSentence(inner) && <Part goal={inner} onGoal={onInner} />}
      {open && <PartSheet {...{ title, goal, onGoal }} onClose={() => setOpen(false)} />}
    </div>
  );
}

export function GoalTree({ goal, onGoal }: Props) {
  return (
    <div class="stack goal">
      <Part goal={goal} onGoal={onGoal} />
      <Extend goal={goal} onGoal={onGoal} />
    </div>
  );
}
