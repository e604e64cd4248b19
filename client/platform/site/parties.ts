/** The ways back to this device's parties, which the home page knows before the engine loads. */

import * as say from "words";
import type { View } from "../../protocol.gen.ts";
import { notify } from "../notice.ts";
import { saving } from "./engine.ts";
import { folder } from "./place.ts";

const HOUR_MS = 60 * 60 * 1000;
const AN_EVENING_MS = 12 * HOUR_MS;
/** The engine keeps a party at least this long. */
const KEPT_MS = 30 * 24 * HOUR_MS;
const RENEW_AFTER_MS = 60_000;

export interface KeptParty {
  code: string;
  mode: NonNullable<View["party"]["mode"]>;
  running: boolean;
  at: number;
}

// An entry each, so that two tabs cannot undo each other. Several sites can share an origin.
const prefix = () => `tworooms.v1.party.${folder()}`;

let noted: KeptParty | undefined;

export const isInPlay = ({ running, at }: KeptParty) => running && Date.now() - at < AN_EVENING_MS;

/** The latest first, but that a look at the bots does not displace people's game in play. */
export function keptParties(): KeptParty[] {
  const urgency = (party: KeptParty) => Number(isInPlay(party) && party.mode !== "phones");
  try {
    return Object.keys(localStorage)
      .filter((key) => key.slice(0, key.lastIndexOf("/") + 1) === prefix())
      .map((key): KeptParty => JSON.parse(localStorage[key]))
      .filter(({ at }) => Date.now() - at < KEPT_MS)
      .sort((a, b) => urgency(b) - urgency(a) || b.at - a.at);
  } catch {
    return [];
  }
}

/** The code of the latest that people, not bots, have played or set up this evening. */
export const tonightsParty = () =>
  keptParties().find(({ mode, at }) => mode !== "phones" && Date.now() - at < AN_EVENING_MS)?.code;

/** Whether the browser took it. */
function keep(party: KeptParty): boolean {
  try {
    localStorage.setItem(prefix() + party.code, JSON.stringify(party));
    return true;
  } catch {
    return false;
  }
}

export function noteParty(
  { party: { code, mode = "phones", members }, game, plan }: View,
  replanned = false,
): void {
  const named = Object.values(members).some(({ sits_out }) => !sits_out);
  const setUp = named || replanned || plan.choice.cards?.length;
  // A mere look at the timer leaves nothing to come back to.
  if (!game && !setUp && !keptParties().some((party) => party.code === code)) return;
  const party = { code, mode, running: !!game && !game.verdict, at: Date.now() };
  const first = noted?.code !== code;
  if (!first && noted!.running === party.running && party.at - noted!.at < RENEW_AFTER_MS) return;
  noted = party;
  const kept = saving.value !== "blocked" && keep(party);
  if (!first) return;
  if (kept) navigator.storage?.persist();
  else notify(say.site_storage_blocked);
}

export function forgetParty(code: string): void {
  if (keptParties().some((party) => party.code === code)) localStorage.removeItem(prefix() + code);
}
