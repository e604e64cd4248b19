import * as say from "words";
import type { RoomName } from "../platform/party.ts";
import { useRoomNames } from "./Room.tsx";
import { LitBomb } from "./Bomb.tsx";

interface Place {
  x: number;
  y: number;
  scale?: number;
}

const at = ({ x, y, scale = 1 }: Place) => `translate(${x} ${y}) scale(${scale})`;

/** Someone in a hat and a long coat, 62 high, standing on the given point. */
export function Agent({ ink = "night", ...place }: Place & { ink?: string }) {
  return (
    <g class={`ink-${ink}`} transform={at(place)}>
      <path d="M-7-61q7 2 14 0l2 8 7 2q-16 5-32 0l7-2z" />
      <circle cy="-46" r="7" />
      <path d="M-9-43l9 6 9-6 1 5 5 3 2 23h-9l-1 9 4 3h-9l-2-12-2 12h-9l4-3-1-9h-9l2-23 5-3z" />
      <path class="ink-cream" d="M-5-47l4 1v1.5h-4zM5-47l-4 1v1.5h4z" />
    </g>
  );
}

/** A lit doorway, 76 wide and 110 high, standing on the given point. */
export function Doorway({ room, ...place }: Place & { room: RoomName }) {
  const name = useRoomNames()[room];
  return (
    <g class={`doorway room-${room}`} transform={at(place)}>
      <path d={room === "A" ? "M-38 0v-72a38 38 0 0176 0V0z" : "M-38 0v-110h76V0z"} />
      <path class="doorway-light" d="M-38 2h76l22 20H-60z" />
      {name
        ? (
          <text
            y="-80"
            style={{ fontSize: Math.min(20, 110 / name.length) }}
            textLength={name.length > 3 ? 58 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {name}
          </text>
        )
        : <text y="-78">{room}</text>}
    </g>
  );
}

/** Both doorways, where every scene has them. */
export function Doorways() {
  return (
    <>
      <Doorway room="A" x={64} y={116} />
      <Doorway room="B" x={256} y={116} />
    </>
  );
}

export function Poster() {
  return (
    <svg class="scene" viewBox="0 0 320 140" aria-hidden="true">
      <Doorways />
      <Agent x={64} y={116} scale={1.1} />
      <Agent x={256} y={116} scale={1.1} />
      <g transform={at({ x: 158, y: 88 })}>
        <LitBomb />
      </g>
    </svg>
  );
}

export function Wordmark() {
  return (
    <h1>
      <span class="wordmark">{say.common_wordmark}</span>
    </h1>
  );
}
