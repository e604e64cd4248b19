import { Cell } from "./cell.ts";
import { deviceStorage } from "./storage.ts";

export const muted = new Cell(deviceStorage.get<boolean>("muted") ?? false);
muted.watch(() => deviceStorage.set("muted", muted.value));

/** Whether the browser lets this page make a sound now. */
export const audible = new Cell(false);

let audio: AudioContext | undefined;

/** Browsers allow sound only after a tap, and want another after the screen has locked. */
export function unlockSoundOnTaps(): void {
  addEventListener("click", () => {
    // Without this, an iPhone's silent switch mutes the bell.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "playback";
    if (!globalThis.AudioContext) return;
    audio ??= new AudioContext();
    audio.onstatechange = () => audible.set(audio?.state === "running");
    if (audio.state !== "running") audio.resume().catch(() => {});
  }, { capture: true });
}

export function vibrate(pattern: number[]) {
  if (navigator.userActivation?.hasBeenActive ?? audio) navigator.vibrate?.(pattern);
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

/** For a tap that may be the page's first, when sound is still waking. */
export function checkBell(): void {
  muted.set(false);
  audio?.resume().then(ringBell, () => {});
}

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
