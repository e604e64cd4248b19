/** The languages that a player can choose. The build puts the whole list here. */

import type { LookWords, Runtime } from "../platform/language.ts";

export interface Offered {
  tag: string;
  /** In the language itself. */
  name: string;
  lookWords(): Promise<{ default(runtime: Runtime): LookWords }>;
}

export const OFFERED: Offered[] = [];
