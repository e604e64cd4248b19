/** A staged round for one guest. It makes views and takes actions as a party would, all on the phone. */

import * as say from "words";
import type { Action } from "../../platform/api.ts";
import type { Cards } from "../../platform/party.ts";
import type { View } from "../../protocol.gen.ts";

/** The guest keeps their own number, and so their badge. */
const castAround = (me: number) => ({
  me,
  friend: me + 1,
  stranger: me + 2,
  leader: me + 3,
  newcomer: me + 4,
});

export type Step = "card" | "ask" | "accept" | "vote" | "send" | "done";
type What = "card" | "colour";

export interface Scene {
  me: number;
  step: Step;
  asking?: { player: number; what: What };
  shares: { player: number; what: What }[];
  vote?: number;
  pick: readonly number[];
}

export const opening = (me: number): Scene => ({ me, step: "card", shares: [], pick: [] });

export const stepsFor = ({ plan }: View): Step[] =>
  plan.showing === "none" ? ["card", "vote", "send"] : ["card", "ask", "accept", "vote", "send"];

export function onward(scene: Scene, real: View): Scene {
  const steps = stepsFor(real);
  return { ...scene, step: steps[steps.indexOf(scene.step) + 1] ?? "done" };
}

/** Whoever was asked agrees. */
export const answered = (scene: Scene): Scene =>
  scene.asking ? { ...scene, asking: undefined, shares: [...scene.shares, scene.asking] } : scene;

/** Nothing, for an action that has no part in the rehearsal. */
export function after(scene: Scene, action: Action): Scene | undefined {
  switch (action.do) {
    case "ask":
      return { ...scene, asking: { player: action.player, what: action.what } };
    case "withdraw":
      return { ...scene, asking: undefined };
    case "accept":
      return answered({ ...scene, step: "vote", asking: { player: action.player, what: "card" } });
    case "decline":
      return { ...scene, step: "vote" };
    case "vote": {
      const wins = scene.step === "vote" && action.player === scene.me;
      return { ...scene, vote: action.player ?? undefined, step: wins ? "send" : scene.step };
    }
    case "pick":
      return { ...scene, pick: action.players };
    case "send":
      return { ...scene, pick: action.players, step: "done" };
  }
}

/** The plainest card of a team in the party's own deck. */
function plainest(real: View, cards: Cards, team: string) {
  const ours = Object.keys(real.plan.deck).flatMap((id) => cards[id] ?? [])
    .filter((card) => card.team === team && card.colour === team);
  return ours.find((card) => card.basic && card.repeatable) ?? ours[0];
}

export const canRehearse = (real: View, cards: Cards) =>
  !!plainest(real, cards, "blue") && !!plainest(real, cards, "red");

/** `take` tells one rehearsal from the last, as a game's number does. */
export function viewOf(scene: Scene, real: View, cards: Cards, take: number): View {
  const { step, shares, pick } = scene;
  const { me, friend, stranger, leader, newcomer } = castAround(scene.me);
  const asker = shares[0]?.player === stranger ? friend : stranger;
  const names: Record<number, string> = {
    [me]: real.party.members[me].name,
    [friend]: say.practice_friend,
    [stranger]: say.practice_stranger,
    [leader]: say.practice_leader,
    [newcomer]: say.practice_newcomer,
  };
  const each = <T>(make: (player: number) => T) =>
    Object.fromEntries(Object.keys(names).map((player) => [player, make(Number(player))]));
  const cardOf = (player: number) => plainest(real, cards, player < stranger ? "blue" : "red");
  const face = (player: number, what: What) => cardOf(player)[what === "card" ? "id" : "colour"];
  const [leads, done] = [step === "send" || step === "done", step === "done"];
  const away = done ? pick[0] : newcomer;
  const { showing } = real.plan;
  const secret = showing === "none" ? { why: say.rules_showing({ showing }) } : {};
  const hostage = { count: 1, barred: { [me]: say.rules_exchange } };
  return {
    party: {
      ...real.party,
      code: "practice",
      game: take,
      host: leader,
      members: each((player) => ({ name: names[player] })),
      notes: {},
      remote: false,
      forgetful: false,
    },
    plan: { ...real.plan, schedule: [{ hostages: 1 }, { hostages: 1 }] },
    me: { id: me },
    can: step === "send" ? { pick: hostage, send: hostage } : {
      vote: {},
      ask_card: secret,
      ask_colour: showing === "colour" ? {} : undefined,
      decline: {},
      withdraw: {},
    },
    game: {
      phase: step === "send" ? "choosing" : "round",
      round: done ? 2 : 1,
      seats: each((player) => ({ room: player === away ? "B" : "A" })),
      ready: { A: false, B: false },
      bells: 0,
      sent: done ? [away, newcomer] : [],
      notes: {},
    },
    room: {
      name: "A",
      leader: leads ? me : leader,
      majority: 3,
      votes: leads ? {} : {
        ...step === "vote" && { [friend]: me, [stranger]: me },
        ...scene.vote && { [me]: scene.vote },
      },
      pick: done ? [] : [...pick],
    },
    hand: {
      card: cardOf(me).id,
      moves: 0,
      seen: Object.fromEntries(shares.map(({ player, what }) => [player, [face(player, what)]])),
      outdated: {},
      shared: Object.fromEntries(shares.map(({ player, what }) => [player, what])),
      asked_by: step === "accept" ? { [asker]: { what: "card" } } : {},
      asking: scene.asking,
      notes: Object.fromEntries(shares.map(({ player, what }, at) => [at + 1, {
        kind: "shared",
        text: say.practice_shared({ name: names[player] }),
        secret: true,
        player,
        [what]: face(player, what),
      }])),
    },
  };
}
