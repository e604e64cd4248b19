import { mdiCrown } from "@mdi/js";
import { useContext, useState } from "preact/hooks";
import * as say from "words";
import { BombShape, burst } from "../components/Bomb.tsx";
import { Button } from "../components/Button.tsx";
import { SYMBOLS } from "../components/Marks.tsx";
import { Agent, Doorway, Doorways } from "../components/Scene.tsx";
import { Sheet } from "../components/Sheet.tsx";
import { PartyContext } from "../platform/party.ts";
import type { Plan } from "../protocol.gen.ts";
import "../styles/how-to-play.css";

function TeamCard(props: { team: "blue" | "red"; x: number; tilt: number; label?: string }) {
  const { team, x, tilt, label } = props;
  return (
    <g transform={`translate(${x} 70) rotate(${tilt}) scale(${label ? 1 : 0.5})`}>
      <rect class="ink-cream" x="-44" y="-60" width="88" height="120" rx="8" />
      <rect class={`ink-${team}`} x="-39" y="-55" width="78" height="86" rx="5" />
      <path class="ink-cream" d={SYMBOLS[team]} transform="translate(-27 -40) scale(2.25)" />
      <text class="caption" y="50">{label}</text>
    </g>
  );
}

/** Outside a party there is no plan, and the steps tell of the basic game. */
const stepsFor = (plan?: Plan) => [
  {
    title: say.lessons_teams,
    rules: [say.rules_teams, say.lessons_principals],
    picture: (
      <>
        <TeamCard team="blue" x={105} tilt={-7} label={say.lessons_president} />
        <TeamCard team="red" x={215} tilt={7} label={say.lessons_bomber} />
      </>
    ),
  },
  {
    title: say.lessons_rooms,
    rules: [say.rules_rooms],
    picture: (
      <>
        <Doorways />
        {[47, 81, 239, 273].map((x) => <Agent key={x} x={x} y={116} scale={0.95} />)}
        <text class="ink-cream huge" x="160" y="92">?</text>
      </>
    ),
  },
  {
    title: say.lessons_talk,
    rules: plan?.showing === "none"
      ? [say.rules_showing({ showing: "none" })]
      : [say.rules_talk, say.rules_share, say.lessons_tap_to_share],
    picture: (
      <>
        <Agent x={55} y={130} scale={1.8} ink="lilac" />
        <Agent x={265} y={130} scale={1.8} ink="lilac" />
        <TeamCard team="blue" x={130} tilt={-12} />
        <TeamCard team="red" x={190} tilt={12} />
      </>
    ),
  },
  {
    title: say.lessons_leaders,
    rules: [say.rules_leaders, say.lessons_tap_to_vote],
    picture: (
      <>
        {[40, 90, 230, 280].map((x) => <Agent key={x} x={x} y={132} scale={1.2} ink="lilac" />)}
        <Agent x={160} y={132} scale={1.6} ink="amber" />
        <path class="ink-amber" d={mdiCrown} transform="translate(142 0) scale(1.5)" />
      </>
    ),
  },
  {
    title: say.lessons_exchange,
    rules: [say.rules_exchange],
    picture: (
      <>
        <Doorways />
        <Agent x={132} y={66} scale={0.9} ink="amber" />
        <path class="ink-amber" d="M156 36h28v-9l20 14-20 14v-9h-28z" />
        <Agent x={188} y={130} scale={0.9} ink="mint" />
        <path class="ink-mint" d="M164 100h-28v-9l-20 14 20 14v-9h28z" />
      </>
    ),
  },
  {
    title: say.lessons_victory,
    rules: plan?.victory ?? [say.rules_basic_victory],
    picture: (
      <>
        <g transform="translate(95 72)">
          <path class="ink-amber" d={burst(12, 44, 68)} />
          <BombShape />
        </g>
        <Doorway room="B" x={256} y={116} />
        <Agent x={256} y={116} scale={1.1} />
      </>
    ),
  },
];

export function HowToPlay({ onClose }: { onClose(): void }) {
  const [index, setIndex] = useState(0);
  const steps = stepsFor(useContext(PartyContext)?.view.plan);
  const { title, rules, picture } = steps[index]!;
  const last = index === steps.length - 1;
  return (
    <Sheet title={say.lessons_title} onClose={onClose}>
      <div class="lesson" aria-live="polite">
        <svg class="scene" viewBox="0 0 320 140" aria-hidden="true">{picture}</svg>
        <p class="eyebrow">{say.lessons_step({ step: index + 1, steps: steps.length })}</p>
        <h3>{title}</h3>
        {rules.map((rule) => <p key={rule}>{rule}</p>)}
      </div>
      <div class="row">
        <Button onClick={index ? () => setIndex(index - 1) : onClose}>{say.lessons_back}</Button>
        <Button look="primary" onClick={last ? onClose : () => setIndex(index + 1)}>
          {last ? say.lessons_done : say.lessons_next}
        </Button>
      </div>
    </Sheet>
  );
}
