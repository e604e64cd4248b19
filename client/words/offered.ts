/** The languages that a player can choose. The build puts the whole list here. */

/** The messages of a look at a card, in the order that plugin.ts gives. */
export type LookWords = unknown[];
type Runtime = Record<"apart" | "join" | "markup" | "plural" | "room", unknown>;

export interface Offered {
  tag: string;
  /** In the language itself. */
  name: string;
  lookWords(): Promise<{ default(runtime: Runtime): LookWords }>;
}

export const OFFERED: Offered[] = [];
