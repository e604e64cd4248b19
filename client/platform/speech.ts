import { Cell } from "./cell.ts";
import { LANGUAGE } from "./language.ts";
import { muted } from "./sound.ts";

const anyVoice = () => (globalThis.speechSynthesis?.getVoices().length ?? 0) > 0;

/** Voices load only once they are asked for, and a browser may have none, as on a bare Linux. */
export const hasVoice = new Cell(anyVoice());
if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = () => hasVoice.set(anyVoice());

/** Chrome may collect an utterance that nothing refers to, and its `end` is then never heard. */
const queued = new Set<SpeechSynthesisUtterance>();

/**
 * Says `text` after whatever is being said, and resolves to whether it was said to its end.
 * Browsers allow it only once the page was tapped.
 */
export function speak(text: string): Promise<boolean> {
  if (muted.value || !globalThis.speechSynthesis) return Promise.resolve(false);
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = LANGUAGE;
  queued.add(utterance);
  return new Promise((resolve) => {
    utterance.onend = utterance.onerror = ({ type }: Event) => {
      queued.delete(utterance);
      resolve(type === "end");
    };
    speechSynthesis.speak(utterance);
  });
}

export function hush(): void {
  globalThis.speechSynthesis?.cancel();
}
