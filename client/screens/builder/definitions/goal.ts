/** How an own card wins: sentences, joined by "and" and "or", and turned round by "not". */

export type Sentence =
  | "alive"
  | "leader"
  | "stayed"
  | { with: string }
  | { together: [string, string] }
  | { shared: string }
  | { outcome: "red" | "blue" | "neither" }
  | { hostage: number };

export type Join = "all" | "any";
export type Goal = Sentence | { all: Goal[] } | { any: Goal[] } | { not: Goal };

export interface Group {
  join: Join;
  parts: Goal[];
}

export const grouped = ({ join, parts }: Group): Goal =>
  join === "all" ? { all: parts } : { any: parts };

export function groupIn(goal: Goal): Group | undefined {
  if (typeof goal === "string") return;
  if ("all" in goal) return { join: "all", parts: goal.all };
  if ("any" in goal) return { join: "any", parts: goal.any };
}

export const deniedBy = (goal: Goal) =>
  typeof goal !== "string" && "not" in goal ? goal.not : undefined;

export const isSentence = (goal: Goal): goal is Sentence => !groupIn(goal) && !deniedBy(goal);

export const opposite = (goal: Goal): Goal => deniedBy(goal) ?? { not: goal };

export function joined(goal: Goal, join: Join, more: Goal): Goal {
  const group = groupIn(goal);
  return grouped({ join, parts: [...group?.join === join ? group.parts : [goal], more] });
}

/** Replaces a part, or with no `part` removes it. What is left alone needs no group. */
export function withPart({ join, parts }: Group, place: number, part?: Goal): Goal | undefined {
  const grown = part && !groupIn(parts[place]) ? groupIn(part) : undefined;
  const replacements = grown?.join === join ? grown.parts : part ? [part] : [];
  const changed = [...parts.slice(0, place), ...replacements, ...parts.slice(place + 1)];
  return changed.length > 1 ? grouped({ join, parts: changed }) : changed[0];
}

export function withNames(goal: Goal, rename: (card: string) => string): Goal {
  if (typeof goal === "string") return goal;
  if ("with" in goal) return { with: rename(goal.with) };
  if ("shared" in goal) return { shared: rename(goal.shared) };
  if ("together" in goal) return { together: [rename(goal.together[0]), rename(goal.together[1])] };
  if ("not" in goal) return { not: withNames(goal.not, rename) };
  const group = groupIn(goal);
  if (!group) return goal;
  return grouped({ ...group, parts: group.parts.map((part) => withNames(part, rename)) });
}

export function namedIn(goal: Goal): string[] {
  const named: string[] = [];
  withNames(goal, (card) => (named.push(card), card));
  return named;
}
