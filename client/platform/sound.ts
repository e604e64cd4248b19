import { Cell } from "./cell.ts";
import { deviceStorage } from "./storage.ts";

export const muted = deviceStorage.cell("muted", false);

/** Whether the browser lets this page make a sound now. */
export const audible = new Cell(false);

/** Whether the microphone is wanted, which Safari allows in one kind of session alone. */
export const capturing = new Cell(false);

let audio: AudioContext | undefined;
let tapped = false;

/** Only "playback" gets past an iPhone's silent switch, but it stops the phone's music. */
function followMuting(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  const type = capturing.value ? "play-and-record" : muted.value ? "ambient" : "playback";
  if (audioSession) audioSession.type = type;
  if (muted.value) return void audio?.suspend().catch(() => {});
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.onstatechange = () => audible.set(audio?.state === "running");
  audio.resume().catch(() => {});
}

/** Browsers allow sound only after a tap, and want another after the screen has locked. */
export function unlockSoundOnTaps(): void {
  muted.watch(followMuting);
  capturing.watch(followMuting);
  addEventListener("click", () => {
    tapped = true;
    followMuting();
  }, { capture: true });
}

/** Turns the sound on, and plays `sound` once it has woken. */
export function unmuteFor(sound: () => void): void {
  muted.set(false);
  audio?.resume().then(sound, () => {});
}

export function vibrate(pattern: number[]) {
  if (navigator.userActivation?.hasBeenActive ?? tapped) navigator.vibrate?.(pattern);
}

function fadeOut(context: AudioContext, start: number, seconds: number, volume: number) {
  const gain = context.createGain();
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(context.destination);
  return gain;
}

export function tone(hertz: number, delay: number, seconds: number, volume: number) {
  if (muted.value || audio?.state !== "running") return;
  const start = audio.currentTime + delay;
  const oscillator = audio.createOscillator();
  oscillator.frequency.value = hertz;
  oscillator.connect(fadeOut(audio, start, seconds, volume));
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

export function ringBell(): void {
  for (const strike of [0, 0.25, 0.5]) {
    [1, 2.01, 2.76, 5.4].forEach((partial, i) => tone(740 * partial, strike, 2, 0.3 / (i + 1)));
  }
  vibrate([400, 120, 400, 120, 400]);
}

export const checkBell = () => unmuteFor(ringBell);

export function tick(): void {
  tone(1100, 0, 0.08, 0.25);
}

export function chime(): void {
  tone(660, 0, 0.25, 0.2);
  tone(990, 0.12, 0.4, 0.2);
  vibrate([90, 60, 90]);
}

export function explode(): void {
  vibrate([700]);
  if (muted.value || audio?.state !== "running") return;
  const seconds = 2.5;
  const noise = audio.createBufferSource();
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, i, samples) => samples[i] = Math.random() * 2 - 1);
  noise.buffer = buffer;
  const rumble = audio.createBiquadFilter();
  rumble.frequency.setValueAtTime(2400, audio.currentTime);
  rumble.frequency.exponentialRampToValueAtTime(90, audio.currentTime + seconds);
  noise.connect(rumble).connect(fadeOut(audio, audio.currentTime, seconds, 1));
  noise.start();
  tone(55, 0, 1.5, 0.7);
}
