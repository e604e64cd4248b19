import { createContext } from "preact";
import { useState } from "preact/hooks";
import { request } from "../../platform/api.ts";
import { useParty } from "../../platform/party.ts";
import type { Plan } from "../../protocol.gen.ts";
import type { Draft } from "./choice.ts";
import { useAnswer } from "./own/checks.ts";

/** How many the host is building for. It stays on this device, and ends with the builder. */
export interface Headcount {
  present: number;
  /** Absent until the host names a number. */
  expected?: number;
  expect(players: number | undefined): void;
  /** The draft worked out for those expected, unless that many are here. */
  preview?: Plan;
  trouble?: string;
}

export const HeadcountContext = createContext<Headcount>(undefined!);

export function useHeadcount(choice: Draft): Headcount {
  const { party: { members, mode }, table } = useParty().view;
  const present = table?.players ?? Object.values(members).filter((it) => !it.sits_out).length;
  const [expected, expect] = useState<number>();
  const body = expected && expected !== present ? { choice, players: expected, mode } : null;
  const ask = async () => body ? await request<Plan>("plan", { body }) : undefined;
  const { answer, trouble } = useAnswer(body, ask);
  const preview = body && !trouble ? answer : undefined;
  return { present, expected, expect, preview, trouble };
}
