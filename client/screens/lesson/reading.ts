import { useEffect } from "preact/hooks";
import { hasVoice, hush, speak } from "../../platform/speech.ts";
import type { Page } from "../../protocol.gen.ts";

const MS_A_LETTER = 70;
const LOOK_AT_THE_PICTURE_MS = 1_500;
/** Some browsers never say that a voice has finished. */
const SLOWEST_VOICE = 2.5;

const wordsOf = ({ title, lines = [], kinds = [] }: Page) => [
  title,
  ...lines,
  ...kinds.flatMap(({ name, text }) => [name, text]),
];

/** Reads a page aloud, and then calls `onRead`. Where no voice speaks, it allows time to read. */
export function useReadingAloud(page: Page | false, onRead: () => void) {
  const words = page ? wordsOf(page) : [];
  useEffect(() => {
    if (!page) return;
    const readingMs = words.join().length * MS_A_LETTER + LOOK_AT_THE_PICTURE_MS;
    let timer = setTimeout(onRead, readingMs * SLOWEST_VOICE);
    let reading = true;
    Promise.all(hasVoice.value ? words.map(speak) : [false]).then((spoken) => {
      if (!reading) return;
      clearTimeout(timer);
      timer = setTimeout(onRead, spoken.every(Boolean) ? LOOK_AT_THE_PICTURE_MS : readingMs);
    });
    return () => {
      reading = false;
      clearTimeout(timer);
      hush();
    };
  }, [words.join()]);
}
