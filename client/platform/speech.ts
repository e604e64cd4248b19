import { muted } from "./sound.ts";

/** Some browsers have the interface but no voice, as Chromium does on a bare Linux. */
export function canSpeak(): boolean {
  return (globalThis.speechSynthesis?.getVoices().length ?? 0) > 0;
}

/** Says `text` after whatever is being said. Browsers allow it only once the page was tapped. */
export function speak(text: string): void {
  if (muted.value || !globalThis.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = "en";
  speechSynthesis.speak(utterance);
}

export function hush(): void {
  globalThis.speechSynthesis?.cancel();
}
