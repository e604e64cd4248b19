import { tone, vibrate } from "../../../platform/sound.ts";

/** Notes to play one after another, and to feel in the same rhythm. */
export type Cue = [hertz: number, milliseconds: number][];

const GAP_MS = 110;
const RING_ON = 2;
const VOLUME = 0.35;

export const CUES = {
  request: [[660, 90], [660, 90], [660, 90]],
  lead: [[523, 90], [659, 90], [784, 350]],
  turn: [[880, 350], [660, 90], [880, 350]],
  hostages: [[440, 350], [440, 90], [440, 90]],
  move: [[392, 500], [523, 500], [784, 500]],
  secret: [[1320, 40], [1175, 40], [1320, 40], [1175, 40], [1320, 40]],
  news: [[784, 150]],
  yes: [[523, 90], [784, 200]],
  no: [[523, 200], [330, 90]],
  failed: [[196, 600]],
} satisfies Record<string, Cue>;

function repeated(times: number, note: Cue[number]): Cue {
  return Array.from({ length: times }, () => note);
}

/** Low notes for the room, then a long high one for each minute and a pip for each ten seconds. */
export function statusCue(room: string | undefined, seconds = 0): Cue {
  return [
    ...repeated(room === "B" ? 2 : 1, [262, 250]),
    ...repeated(Math.floor(seconds / 60), [880, 450]),
    ...repeated(Math.floor(seconds % 60 / 10), [1320, 60]),
  ];
}

export function play(cue: Cue): void {
  let start = 0;
  for (const [hertz, milliseconds] of cue) {
    tone(hertz, start / 1000, milliseconds * RING_ON / 1000, VOLUME);
    start += milliseconds + GAP_MS;
  }
  vibrate(cue.flatMap(([, milliseconds]) => [milliseconds, GAP_MS]));
}
