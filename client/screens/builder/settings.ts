import * as say from "words";
import { minutesAndSeconds } from "../../platform/clock.ts";
import { listing } from "../../platform/language.ts";
import { DEFAULTS, type Draft, type FullSettings, withSettings } from "./choice.ts";

/** For each value of a setting, its name and a line that explains it. */
export type Options<Value extends string | number> = Record<Value, [name: string, line: string]>;

export const EDITIONS: Options<FullSettings["edition"]> = {
  standard: [say.builder_standard, say.builder_standard_hint],
  parlour: [say.builder_parlour, say.builder_parlour_hint],
};

export const ROUNDS: Options<FullSettings["rounds"]> = {
  3: [say.builder_three_rounds, say.builder_three_rounds_hint],
  5: [say.builder_five_rounds, say.builder_five_rounds_hint],
};

export const TIMINGS: Options<"classic" | "equal" | "untimed" | "own"> = {
  classic: [say.builder_classic, say.builder_classic_hint],
  equal: [say.builder_equal, say.builder_equal_hint],
  untimed: [say.builder_untimed, say.builder_untimed_hint],
  own: [say.builder_own_lengths, say.builder_own_lengths_hint],
};

export const SHOWINGS: Options<FullSettings["showing"]> = {
  auto: [say.builder_show_auto, say.builder_show_auto_hint],
  none: [say.builder_show_none, say.builder_show_none_hint],
  card: [say.builder_show_card, say.builder_show_card_hint],
  colour: [say.builder_show_colour, say.builder_show_colour_hint],
};

type Variation = FullSettings["variations"][number];

export const VARIATIONS: Options<Exclude<Variation, keyof typeof HOUSE_VARIATIONS>> = {
  public_talk: [say.builder_public_talk, say.builder_public_talk_hint],
  new_leader: [say.builder_new_leader, say.builder_new_leader_hint],
  opening_reveal: [say.builder_opening_reveal, say.builder_opening_reveal_hint],
};

export const HOUSE_VARIATIONS: Options<"premature_loss"> = {
  premature_loss: [say.house_rules_premature_loss, say.house_rules_premature_loss_hint],
};

export function withVariation(draft: Draft, variation: Variation, on: boolean): Draft {
  const others = draft.settings.variations.filter((other) => other !== variation);
  return withSettings(draft, { variations: on ? [...others, variation] : others });
}

export const BURY: [string, string] = [
  say.builder_bury,
  say.builder_bury_hint,
];

export const DIFFICULTIES: Record<number, string> = {
  1: say.builder_easy,
  2: say.builder_medium,
  3: say.builder_hard,
};

/** The option that is chosen for each setting that has several. */
export function settingNames({ edition, rounds, hostages, timing, showing }: FullSettings) {
  return {
    edition: EDITIONS[edition][0],
    rounds: hostages
      ? say.house_rules_hostages_in_brief({
        rounds: hostages.length,
        hostages: listing(hostages.map(String), "commas"),
      })
      : ROUNDS[rounds][0],
    timing: Array.isArray(timing)
      ? listing(timing.map(minutesAndSeconds), "commas")
      : TIMINGS[timing][0],
    showing: SHOWINGS[showing][0],
  };
}

export const switchedOn = ({ variations, bury }: FullSettings): string[] => [
  ...variations.map((variation) => ({ ...VARIATIONS, ...HOUSE_VARIATIONS })[variation][0]),
  ...bury ? [BURY[0]] : [],
];

/** The name of each setting, or only of those that are `unusual`. */
export function settingsInBrief(settings: FullSettings, only?: "unusual"): string[] {
  const usual = settingNames(DEFAULTS);
  const unsaid = only ? Object.values(usual) : [usual.showing];
  return [
    ...Object.values(settingNames(settings)).filter((name) => !unsaid.includes(name)),
    ...switchedOn(settings),
    ...settings.odd_card === DEFAULTS.odd_card ? [] : [say.house_rules_odd_card_in_brief],
  ];
}
