import { minutesAndSeconds } from "../../platform/clock.ts";
import { DEFAULTS, type FullSettings } from "./choice.ts";

/** For each value of a setting, its name and a line that explains it. */
export type Options<Value extends string | number> = Record<Value, [name: string, line: string]>;

export const EDITIONS: Options<FullSettings["edition"]> = {
  standard: ["Standard edition", "The boxed game, with every advanced character."],
  parlour: ["Parlour edition", "The folk game: a VIP, fewer cards, and hostages due by the bell."],
};

export const ROUNDS: Options<FullSettings["rounds"]> = {
  3: ["Three rounds", "The usual game, for any number."],
  5: ["Five rounds", "A longer game, for 11 or more."],
};

export const TIMINGS: Options<"classic" | "equal" | "untimed" | "own"> = {
  classic: ["Classic times", "Each round is a minute shorter, down to one minute."],
  equal: ["Equal rounds", "Three minutes each."],
  untimed: ["No clock", "A round ends when both leaders are ready."],
  own: ["Your own lengths", "Set each round, from ten seconds to an hour."],
};

export const SHOWINGS: Options<FullSettings["showing"]> = {
  auto: ["Automatic", "Whatever suits these cards and this many players."],
  none: ["Secret cards", "Say what you like, but show nothing."],
  card: ["Whole cards", "Show all of your card, or none of it."],
  colour: ["Cards or colours", "You may also show just your colour. Best with 11 or more."],
};

export const VARIATIONS: Options<FullSettings["variations"][number]> = {
  public_talk: ["Public talk", "No whispering: the whole room must be able to hear."],
  new_leader: ["New leader each round", "After an exchange, both rooms choose someone else."],
  opening_reveal: ["Opening reveal", "Before a round, each in turn shows their card or passes."],
};

export const BURY: [string, string] = [
  "Bury a card",
  "One extra card is dealt to nobody. Standard edition only.",
];

export const DIFFICULTIES: Record<number, string> = { 1: "Easy", 2: "Medium", 3: "Hard" };

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function settingsInBrief(settings: FullSettings): string[] {
  const { edition, rounds, timing, showing, variations, bury } = settings;
  const options = [
    EDITIONS[edition],
    ROUNDS[rounds],
    Array.isArray(timing) ? [timing.map(minutesAndSeconds).join(", ")] : TIMINGS[timing],
    showing !== DEFAULTS.showing && SHOWINGS[showing],
    ...variations.map((variation) => VARIATIONS[variation]),
    bury && BURY,
  ];
  return options.flatMap((option) => option ? [option[0]!] : []);
}

export const unusualSettings = (settings: FullSettings) =>
  settingsInBrief(settings).filter((name) => !settingsInBrief(DEFAULTS).includes(name));
