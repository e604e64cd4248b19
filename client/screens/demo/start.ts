import * as say from "words";
import { type Action, hostParty } from "../../platform/api.ts";
import { lastName, markAsDemo } from "../../platform/identity.ts";
import type { Choice } from "../../protocol.gen.ts";
import { schoolingIn } from "./schooling.ts";

/** With the President and the Bomber, each of eight players has a job or a trick, and a team always wins. */
const CHOICE: Choice = {
  cards: ["blue_usurper", "red_usurper", "blue_agent", "red_agent", "blue_spy", "red_spy"],
  settings: { timing: [120, 90, 60], showing: "colour" },
};

export async function startDemo() {
  const steps: Action[] = [
    { do: "join", name: lastName() || say.coach_rookie },
    { do: "add_bots", count: 7 },
    { do: "set_remote", remote: true },
    { do: "choose", choice: CHOICE },
    { do: "deal" },
  ];
  const party = await hostParty(steps);
  markAsDemo(party.code);
  schoolingIn(party.code).set({ done: [], putOff: [] });
  return party;
}
