import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { BombShape, burst, LitBomb } from "../../components/Bomb.tsx";
import { Button } from "../../components/Button.tsx";
import { useRoomNames } from "../../components/Room.tsx";
import { explode, tick } from "../../platform/sound.ts";
import type { Verdict } from "../../protocol.gen.ts";
import { WonAtOnce } from "./WonAtOnce.tsx";

export const FIRST_COUNT = 3;
const BEAT_MS = 1_000;
const AFTERMATH_MS = 2_800;
const SHARDS = Array.from({ length: 14 }, (_, i) => i * 360 / 14 + i % 3 * 7);

function Blast() {
  return (
    <g class="blast">
      {SHARDS.map((angle, i) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path
            class={`shard ink-${i % 2 ? "amber" : "cream"}`}
            d={`M0 ${-112 - i % 3 * 12}l5-12-5-14-5 14z`}
          />
        </g>
      ))}
      <path class="ink-ember" d={burst(14, 78, 128)} transform="rotate(9)" />
      <path class="ink-amber" d={burst(12, 66, 108)} />
      <path class="ink-cream" d={burst(10, 56, 86)} transform="rotate(-14) scale(1.1 0.85)" />
      <text y="17" transform="rotate(-7)">{say.boom_bang}</text>
    </g>
  );
}

function Fizzle() {
  return (
    <g transform="scale(1.8)">
      <BombShape />
      {[0, 1, 2].map((i) => (
        <circle key={i} class="smoke ink-lilac" cx={26 + i * 7} cy={-40 - i * 11} r={4 + i * 2} />
      ))}
    </g>
  );
}

interface Props {
  verdict: Verdict;
  from?: number;
  onCount?(count: number): void;
  onDone(): void;
}

function Countdown({ verdict: { blasts, early }, from = FIRST_COUNT, onCount, onDone }: Props) {
  const [count, setCount] = useState(from);
  const rooms = useRoomNames();
  // A share that ends the game this way kills its room, though a timer may not know which.
  const struck = early || blasts.length > 0;
  useEffect(() => {
    onCount?.(count);
    if (count) tick();
    else if (struck && from) explode();
    const timer = count
      ? setTimeout(() => setCount(count - 1), BEAT_MS)
      : setTimeout(onDone, AFTERMATH_MS);
    return () => clearTimeout(timer);
  }, [count]);
  const suspense = early ? say.boom_stop : say.boom_suspense;
  const unplaced = struck ? say.boom_some_room : say.boom_dud;
  const aftermath =
    [unplaced, say.boom_room({ room: blasts[0], rooms }), say.boom_both_rooms][blasts.length];
  return (
    <main class={`poster boom ${!count && struck ? "struck" : ""}`}>
      <svg viewBox="-130 -130 260 260" aria-hidden="true">
        {count
          ? (
            <g class="trembling">
              <g transform={`scale(${2.5 - count * 0.25})`}>
                <LitBomb />
                <text class="ink-cream count" x="2" y="14">{count}</text>
              </g>
            </g>
          )
          : struck
          ? <Blast />
          : <Fizzle />}
      </svg>
      <h1 aria-live="assertive">{count ? suspense : aftermath}</h1>
      <Button look="quiet" onClick={onDone}>{say.boom_skip}</Button>
    </main>
  );
}

export function Boom(props: Props) {
  return props.verdict.at_once ? <WonAtOnce {...props} /> : <Countdown {...props} />;
}
