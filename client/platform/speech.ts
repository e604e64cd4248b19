import { Cell } from "./cell.ts";
import { LANGUAGE } from "./language.ts";
import { muted } from "./sound.ts";
import { bestVoice } from "./voices.ts";

/** A voice that names no language is taken to speak the browser's. */
const voiceTags = () =>
  globalThis.speechSynthesis?.getVoices().map(({ lang }) => lang || navigator.language) ?? [];

const anyVoice = () => !!bestVoice(LANGUAGE, voiceTags(), navigator.languages);

/** Whether one speaks the page's language. Voices load only once they are asked for. */
export const hasVoice = new Cell(anyVoice());
if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = () => hasVoice.set(anyVoice());

/** Chrome may collect an utterance that nothing refers to, and its `end` is then never heard. */
const queued = new Set<SpeechSynthesisUtterance>();

/**
 * Says `text` after whatever is being said, and resolves to whether it was said to its end.
 * Browsers allow it only once the page was tapped. A voice of another language is never used.
 */
export function speak(text: string): Promise<boolean> {
  const listed = voiceTags();
  // Some browsers speak their own language although they list no voice.
  const tag = bestVoice(
    LANGUAGE,
    listed.length ? listed : [navigator.language],
    navigator.languages,
  );
  if (muted.value || !globalThis.speechSynthesis || !tag) return Promise.resolve(false);
  const utterance = new SpeechSynthesisUtterance(text);
  // The device picks among that tag's voices, as its owner prefers. The first may be a joke voice.
  utterance.lang = tag;
  queued.add(utterance);
  return new Promise((resolve) => {
    utterance.onend = utterance.onerror = ({ type }: Event) => {
      queued.delete(utterance);
      resolve(type === "end");
    };
    speechSynthesis.speak(utterance);
  });
}

/** Then the device can speak, but not in this language. */
export const listsVoices = () => voiceTags().length > 0;

export function hush(): void {
  globalThis.speechSynthesis?.cancel();
}
