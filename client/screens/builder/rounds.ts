import type { Settings } from "../../protocol.gen.ts";
import { type Draft, withSettings } from "./choice.ts";

export const FIRST_OWN_LENGTH = 120;

/** The last item repeats if there are too few. */
export const resized = (items: readonly number[], length: number) =>
  Array.from({ length }, (_, i) => items[i] ?? items.at(-1)!);

/** Makes the changes, and keeps a group's own lengths at one for each round. */
export function withRounds(draft: Draft, changes: Settings): Draft {
  const changed = withSettings(draft, changes);
  const { timing, hostages, rounds } = changed.settings;
  if (!Array.isArray(timing)) return changed;
  const lengths = timing.length ? timing : [FIRST_OWN_LENGTH];
  return withSettings(changed, { timing: resized(lengths, hostages?.length ?? rounds) });
}
