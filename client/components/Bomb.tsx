/** The outline of a star with uneven points, around the origin. */
export function burst(points: number, inner: number, outer: number): string {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const radius = i % 2 ? inner : outer * (i % 4 ? 0.78 : 1);
    const angle = i * Math.PI / points;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

export function Spark({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <g class="spark">
        <path class="ink-amber" d={burst(8, 5, 13)} />
        <path class="ink-cream" d={burst(6, 2.5, 6.5)} />
      </g>
    </g>
  );
}

/** A bomb of radius 30 around the origin, with its neck to the upper right. */
export function BombShape() {
  return (
    <>
      <rect
        class="bomb-shell"
        x="-9"
        y="-39"
        width="18"
        height="14"
        rx="3"
        transform="rotate(35)"
      />
      <circle class="bomb-shell" r="30" />
      <path class="bomb-shine" d="M-20-3a20 20 0 0113-16" />
    </>
  );
}

export function LitBomb() {
  return (
    <>
      <path class="rope" d="M22-32c6-10 14-4 19-12" />
      <BombShape />
      <Spark x={43} y={-47} />
    </>
  );
}

export function Bomb() {
  return (
    <svg class="bomb" viewBox="-50 -62 108 100" aria-hidden="true">
      <LitBomb />
    </svg>
  );
}
