import { mdiCrown } from "@mdi/js";
import { useState } from "preact/hooks";
import { BombShape, burst } from "../components/Bomb.tsx";
import { Button } from "../components/Button.tsx";
import { COLOURS } from "../components/Marks.tsx";
import { Agent, Doorway } from "../components/Scene.tsx";
import { Sheet } from "../components/Sheet.tsx";

function TeamCard(props: { team: "blue" | "red"; x: number; tilt: number; label?: string }) {
  const { team, x, tilt, label } = props;
  return (
    <g transform={`translate(${x} 70) rotate(${tilt}) scale(${label ? 1 : 0.5})`}>
      <rect class="ink-cream" x="-44" y="-60" width="88" height="120" rx="8" />
      <rect class={`ink-${team}`} x="-39" y="-55" width="78" height="86" rx="5" />
      <path class="ink-cream" d={COLOURS[team].symbol} transform="translate(-27 -40) scale(2.25)" />
      <text class="caption" y="50">{label}</text>
    </g>
  );
}

const Rooms = () => (
  <>
    <Doorway room="A" x={64} y={116} />
    <Doorway room="B" x={256} y={116} />
  </>
);

const STEPS = [
  {
    title: "Two secret teams",
    text:
      "Your card puts you on Blue or Red. Blue has a President to protect. Red has a Bomber. A grey card plays for itself.",
    picture: (
      <>
        <TeamCard team="blue" x={105} tilt={-7} label="President" />
        <TeamCard team="red" x={215} tilt={7} label="Bomber" />
      </>
    ),
  },
  {
    title: "Two rooms",
    text:
      "Everyone walks to room A or room B. You can't hear the other room, and you don't know who is on your side.",
    picture: (
      <>
        <Rooms />
        {[47, 81, 239, 273].map((x) => <Agent key={x} x={x} y={116} scale={0.95} />)}
        <text class="ink-cream huge" x="160" y="92">?</text>
      </>
    ),
  },
  {
    title: "Talk, bluff, share",
    text:
      "Say anything you like. For proof, tap a name and ask to share: if they accept, you see each other's cards.",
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
    title: "Choose a leader",
    text:
      "Tap a name to appoint your room's first leader. Don't trust them? When more than half of you vote for someone else, that player takes over.",
    picture: (
      <>
        {[40, 90, 230, 280].map((x) => <Agent key={x} x={x} y={132} scale={1.2} ink="lilac" />)}
        <Agent x={160} y={132} scale={1.6} ink="amber" />
        <path class="ink-amber" d={mdiCrown} transform="translate(142 0) scale(1.5)" />
      </>
    ),
  },
  {
    title: "Swap hostages",
    text:
      "When the bell rings, each leader sends hostages to the other room. Leaders can't send themselves. Then the next round starts.",
    picture: (
      <>
        <Rooms />
        <Agent x={132} y={66} scale={0.9} ink="amber" />
        <path class="ink-amber" d="M156 36h28v-9l20 14-20 14v-9h-28z" />
        <Agent x={188} y={130} scale={0.9} ink="mint" />
        <path class="ink-mint" d="M164 100h-28v-9l-20 14 20 14v-9h28z" />
      </>
    ),
  },
  {
    title: "Boom",
    text:
      "After the last swap the Bomber blows up their room. If the President is in it, Red wins. If not, Blue wins.",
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
  const { title, text, picture } = STEPS[index]!;
  const last = index === STEPS.length - 1;
  return (
    <Sheet title="How to play" onClose={onClose}>
      <div class="lesson" aria-live="polite">
        <svg class="scene" viewBox="0 0 320 140" aria-hidden="true">{picture}</svg>
        <p class="eyebrow">{index + 1} of {STEPS.length}</p>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
      <div class="row">
        <Button onClick={index ? () => setIndex(index - 1) : onClose}>Back</Button>
        <Button look="primary" onClick={last ? onClose : () => setIndex(index + 1)}>
          {last ? "Got it" : "Next"}
        </Button>
      </div>
    </Sheet>
  );
}
