import { Cell } from "../../platform/cell.ts";

interface Output {
  element: HTMLAudioElement;
  stream: MediaStream;
  detour?: { source: AudioNode; gain: GainNode };
}

/** iOS ignores an element's volume, though for a moment it may read back what was set. */
function isVolumeLocked(element: HTMLAudioElement): boolean {
  element.volume = 0.5;
  const known = CSS.supports("selector(:volume-locked)");
  return element.volume !== 0.5 || (known && element.matches(":volume-locked"));
}

/** Plays each player through an element, which is what every browser cancels the echo of. */
export class Loudspeakers {
  /** Whether the browser wants a tap before it plays. */
  readonly blocked = new Cell(false);
  #outputs = new Map<number, Output>();
  #locked = isVolumeLocked(new Audio());

  /** `volumes` are by player, from 0 to 1. */
  constructor(private context: AudioContext, private volumes: Cell<Record<number, number>>) {}

  play(player: number, track: MediaStreamTrack): void {
    const element = new Audio(), stream = new MediaStream([track]);
    element.srcObject = stream;
    this.#outputs.set(player, { element, stream });
    this.followVolumes();
    this.resume();
  }

  stop(player: number): void {
    const output = this.#outputs.get(player);
    if (!output) return;
    this.#endDetour(output);
    output.element.srcObject = null;
    this.#outputs.delete(player);
  }

  resume = (): void => {
    this.context.resume().catch(() => {});
    const paused = [...this.#outputs.values()].filter(({ element }) => element.paused);
    if (this.blocked.value) this.blocked.set(false);
    for (const { element } of paused) {
      element.play().catch(({ name }) => name === "NotAllowedError" && this.blocked.set(true));
    }
  };

  followVolumes = (): void => {
    for (const [player, output] of this.#outputs) {
      const volume = this.volumes.value[player] ?? 1;
      const detoured = this.#locked && volume < 1;
      output.element.volume = volume;
      output.element.muted = detoured;
      if (detoured) (output.detour ??= this.#detour(output.stream)).gain.gain.value = volume;
      else this.#endDetour(output);
    }
  };

  #detour(stream: MediaStream) {
    const source = this.context.createMediaStreamSource(stream), gain = this.context.createGain();
    source.connect(gain).connect(this.context.destination);
    return { source, gain };
  }

  #endDetour(output: Output) {
    output.detour?.source.disconnect();
    output.detour?.gain.disconnect();
    output.detour = undefined;
  }
}
