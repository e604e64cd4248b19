import { mdiCrown } from "@mdi/js";
import type { VNode } from "preact";
import { BombShape, burst } from "../../components/Bomb.tsx";
import { SYMBOLS } from "../../components/Marks.tsx";
import { Agent, Doorway, Doorways } from "../../components/Scene.tsx";
import type { Page } from "../../protocol.gen.ts";

function TeamCard(props: { team: "blue" | "red"; x: number; tilt: number; label?: string }) {
  const { team, x, tilt, label } = props;
  return (
    <g transform={`translate(${x} 70) rotate(${tilt}) scale(${label === undefined ? 0.5 : 1})`}>
      <rect class="ink-cream" x="-44" y="-60" width="88" height="120" rx="8" />
      <rect class={`ink-${team}`} x="-39" y="-55" width="78" height="86" rx="5" />
      <path class="ink-cream" d={SYMBOLS[team]} transform="translate(-27 -40) scale(2.25)" />
      <text
        class="caption"
        y="50"
        textLength={label && label.length > 8 ? 78 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {label}
      </text>
    </g>
  );
}

/** A page of cards has their emblems instead. */
const DRAWINGS: Partial<Record<Page["picture"], (captions: (string | undefined)[]) => VNode>> = {
  teams: ([blue, red]) => (
    <>
      <TeamCard team="blue" x={105} tilt={-7} label={blue ?? ""} />
      <TeamCard team="red" x={215} tilt={7} label={red ?? ""} />
    </>
  ),
  rooms: () => (
    <>
      <Doorways />
      {[47, 81, 239, 273].map((x) => <Agent key={x} x={x} y={116} scale={0.95} />)}
      <text class="ink-cream huge" x="160" y="92">?</text>
    </>
  ),
  talk: () => (
    <>
      <Agent x={55} y={130} scale={1.8} ink="lilac" />
      <Agent x={265} y={130} scale={1.8} ink="lilac" />
      <g class="goes-right">
        <TeamCard team="blue" x={130} tilt={-12} />
      </g>
      <g class="goes-left">
        <TeamCard team="red" x={190} tilt={12} />
      </g>
    </>
  ),
  leaders: () => (
    <>
      {[40, 90, 230, 280].map((x) => <Agent key={x} x={x} y={132} scale={1.2} ink="lilac" />)}
      <Agent x={160} y={132} scale={1.6} ink="amber" />
      <g class="drops">
        <path class="ink-amber" d={mdiCrown} transform="translate(142 0) scale(1.5)" />
      </g>
    </>
  ),
  exchange: () => (
    <>
      <Doorways />
      <g class="goes-right">
        <Agent x={132} y={66} scale={0.9} ink="amber" />
        <path class="ink-amber" d="M156 36h28v-9l20 14-20 14v-9h-28z" />
      </g>
      <g class="goes-left">
        <Agent x={188} y={130} scale={0.9} ink="mint" />
        <path class="ink-mint" d="M164 100h-28v-9l-20 14 20 14v-9h28z" />
      </g>
    </>
  ),
  victory: () => (
    <>
      <g transform="translate(95 72)">
        <path class="ink-amber swells" d={burst(12, 44, 68)} />
        <BombShape />
      </g>
      <Doorway room="B" x={256} y={116} />
      <Agent x={256} y={116} scale={1.1} />
    </>
  ),
  rules: () => (
    <>
      <Agent x={70} y={132} scale={1.8} ink="amber" />
      <g transform="translate(200 70) rotate(4)">
        <rect class="ink-cream" x="-52" y="-62" width="104" height="124" rx="8" />
        {[-36, 0, 36].map((y) => (
          <g key={y} transform={`translate(0 ${y})`}>
            <circle class="ink-ember" cx="-32" r="7" />
            <path class="ink-night" d="M-18-7h56v5h-56zM-18 3h38v5h-38z" />
          </g>
        ))}
      </g>
    </>
  ),
};

export function Picture(
  { of, captions }: { of: Page["picture"]; captions: (string | undefined)[] },
) {
  const draw = DRAWINGS[of];
  return draw
    ? <svg class="scene" viewBox="0 0 320 140" aria-hidden="true">{draw(captions)}</svg>
    : null;
}
