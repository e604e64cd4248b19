import * as say from "words";
import type { View } from "../../protocol.gen.ts";
import type { Lesson } from "../demo/lessons.ts";

/** All that a hint may depend on. The screen shows each of these anyway, whatever the card. */
export function outwardly({ game, room, hand, plan, party, me }: View) {
  const playing = !!room && !game?.paused && !room.order?.length;
  return {
    talking: playing && game?.phase === "round",
    choosing: playing && game?.phase === "choosing",
    round: game?.round ?? 0,
    leaderless: room?.leader === undefined,
    leading: room?.leader === me.id,
    voted: room?.votes[me.id!] !== undefined,
    asked: Object.keys(hand?.asked_by ?? {}).length > 0,
    shared: Object.keys(hand?.shared ?? {}).length > 0,
    sharing: plan.showing !== "none",
    remembering: !party.forgetful,
  };
}

/** The most pressing first. */
export const HINTS: Lesson<ReturnType<typeof outwardly>>[] = [
  { lesson: "asked", text: say.hints_asked, isOpen: (now) => now.talking && now.asked },
  {
    lesson: "pick",
    text: say.hints_pick,
    isOpen: (now) => now.leading && (now.talking || now.choosing),
  },
  {
    lesson: "bell",
    text: say.hints_bell,
    isOpen: (now) => now.choosing && !now.leading && !now.leaderless,
  },
  { lesson: "My card", text: say.hints_card, isOpen: (now) => now.talking },
  {
    lesson: "appoint",
    text: say.hints_appoint,
    isOpen: (now) => now.leaderless && (now.talking || now.choosing),
  },
  {
    lesson: "share",
    text: say.hints_share,
    isDone: (now) => now.shared,
    isOpen: (now) => now.talking && now.sharing,
  },
  {
    lesson: "Seen",
    text: say.hints_seen,
    isOpen: (now) => now.talking && now.shared && now.remembering,
  },
  {
    lesson: "vote",
    text: say.hints_vote,
    isDone: (now) => now.voted,
    isOpen: (now) => now.talking && now.round > 1 && !now.leading && !now.leaderless,
  },
];
