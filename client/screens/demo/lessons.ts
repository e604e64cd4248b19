/** How the demo's coach and a first game's hints choose what to say, and remember it. */

import { useLayoutEffect } from "preact/hooks";
import { lookedAt } from "../../platform/attention.ts";
import { type Cell, useCell } from "../../platform/cell.ts";
import type { Schooling } from "./schooling.ts";

/** The style sheet draws a ring round what a tip is `at`. */
export interface Tip {
  text: string;
  at?: "card" | "prompt" | "names" | "ticks" | "seen" | "power" | "chat" | "menu" | "recap";
  lesson?: string;
}

/** One that is named for a sight is done once that has been looked at. */
export interface Lesson<Now> extends Tip {
  lesson: string;
  isDone?(now: Now): boolean;
  isOpen(now: Now): boolean;
}

export function doneIn<Now>(lessons: Lesson<Now>[], now: Now): string[] {
  return lessons.filter(({ isDone }) => isDone?.(now)).map(({ lesson }) => lesson);
}

export function nextOf<Now>(
  lessons: Lesson<Now>[],
  now: Now,
  { done, putOff }: Schooling,
): Lesson<Now> | undefined {
  return lessons.filter(({ lesson, isOpen }) => !done.includes(lesson) && isOpen(now))
    .sort((a, b) => putOff.lastIndexOf(a.lesson) - putOff.lastIndexOf(b.lesson))[0];
}

/** Notes what the player looks at, and the lessons that they have `done` by now. */
export function useSchooling(stored: Cell<Schooling | null>, done: string[]) {
  const schooling = useCell(stored);
  function add(list: keyof Schooling, lessons: string[]) {
    const kept = stored.value;
    if (kept && lessons.length) stored.set({ ...kept, [list]: [...kept[list], ...lessons] });
  }
  const finish = (lessons: string[]) =>
    add("done", lessons.filter((lesson) => lesson && !stored.value?.done.includes(lesson)));
  useLayoutEffect(() => lookedAt.watch(() => finish([lookedAt.value])), []);
  useLayoutEffect(() => finish(done), [done.join()]);
  return { schooling, finish, putOff: (lesson: string) => add("putOff", [lesson]) };
}
