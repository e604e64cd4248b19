import { BombShape, Spark } from "../../components/Bomb.tsx";

const START = 12;
const NECK = 312;

const heightAt = (x: number) => 15 + 5 * Math.sin((NECK - x) / 13);

/** Drawn from the bomb outwards, so that the rope's twists stand still as it burns. */
function ropeTo(end: number): string {
  const points = [];
  for (let x = NECK; x > end; x -= 4) points.push(x);
  return `M${[...points, end].map((x) => `${x.toFixed(1)} ${heightAt(x).toFixed(1)}`).join("L")}`;
}

export function Fuse({ left, lit }: { left: number; lit: boolean }) {
  const end = NECK - (NECK - START) * left;
  const rope = ropeTo(end);
  return (
    <svg class="fuse" viewBox="0 0 344 30" aria-hidden="true">
      <path class="ash" d={ropeTo(START)} />
      <path class="rope" d={rope} />
      <path class="twists" d={rope} />
      <g transform="translate(328 15) scale(-0.43 0.43) rotate(55)">
        <BombShape />
      </g>
      {lit && <Spark x={end} y={heightAt(end)} />}
    </svg>
  );
}
