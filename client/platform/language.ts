/** What the compiled catalogues lean on. Each language has a bundle and a page of its own. */

import { type ComponentChildren, Fragment, h, type VNode } from "preact";
import { spell, TAG } from "../words/current.ts";
import type { LookWords } from "../words/offered.ts";

export const LANGUAGE = TAG;
// The English is British, whose lists have no comma before "and".
export const LOCALE = TAG.startsWith("en") ? "en-GB" : TAG;

export type Part = ComponentChildren;
/** A message is a string, unless one of its arguments is an element. */
export type Said<A> = A[Exclude<keyof A, "rooms">] extends string | number | boolean ? string
  : VNode;

/** What a Fluent selector compares with `[one]` or `[other]`. */
export const plural = (value: number | string) =>
  typeof value === "number" ? new Intl.PluralRules(LOCALE).select(value) : value;

const numbers = new Intl.NumberFormat(LOCALE);

export function join(...given: Part[]): string | VNode {
  const parts = given.map((part) => typeof part === "number" ? numbers.format(part) : part);
  return parts.some((part) => typeof part === "object")
    ? h(Fragment, null, ...parts)
    : parts.join("");
}

export type RoomNames = Partial<Record<string, string>>;

export const spoken: {
  /** The names that a message uses, unless it is given `rooms`: those of the party on the screen. */
  rooms?: RoomNames;
  look?: LookWords;
} = {};

export const rightToLeft = () => globalThis.document?.dir === "rtl";

// The scripts that run from right to left, and would take the words next to them along.
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Isolates a name that may run against the sentence around it. */
export const apart = (part: Part) =>
  typeof part === "string" && part && (rightToLeft() || RIGHT_TO_LEFT.test(part))
    ? `\u2068${part}\u2069`
    : part;

/** The arguments of a form in rooms.ftl. An element in place of the letter is left as it is. */
export function room(letter: Part, rooms = spoken.rooms) {
  const name = typeof letter === "string" && rooms?.[letter];
  return { named: !!name, name: name || letter };
}

export const markup = (tag: string, ...parts: Part[]) =>
  h(tag, null, parts.length ? join(...parts) : null);

export function listing<T extends Part>(
  items: readonly T[],
  type: "conjunction" | "disjunction" | "commas" = "conjunction",
): Said<{ item: T }> {
  const format = new Intl.ListFormat(LOCALE, type === "commas" ? { style: "narrow" } : { type });
  const parts = format.formatToParts(items.map((_, i) => `${i}`));
  return join(
    ...parts.map(({ type, value }) => type === "element" ? apart(items[+value]) : spell(value)),
  ) as Said<{ item: T }>;
}
