import * as say from "words";
import { possible } from "../../platform/party.ts";
import type { GameView, Note, View } from "../../protocol.gen.ts";
import { type Lesson, nextOf, type Tip } from "./lessons.ts";
import type { Schooling } from "./schooling.ts";

const notesOf = ({ hand }: View, kind: Note["kind"]) =>
  Object.values(hand?.notes ?? {}).filter((note) => note.kind === kind);

/** It states the goal, as the welcome does, so no other tip comes before it. */
const FIRST: Lesson<View> = {
  lesson: "My card",
  text: say.coach_read_card,
  at: "card",
  isOpen: () => true,
};

/** In the order that they are taught. */
export const LESSONS: Lesson<View>[] = [
  FIRST,
  {
    lesson: "share",
    text: say.coach_share_colours,
    at: "names",
    isDone: (view) => notesOf(view, "shared").length > 0,
    isOpen: ({ can }) => possible(can.ask_colour),
  },
  {
    lesson: "Seen",
    text: say.coach_seen,
    at: "seen",
    isOpen: ({ hand }) => Object.keys(hand!.seen).length > 0,
  },
  {
    lesson: "share cards",
    text: say.coach_share_cards,
    at: "names",
    isDone: (view) =>
      notesOf(view, "shared").some((note) => note.card) || notesOf(view, "declined").length > 1,
    isOpen: ({ can }) => possible(can.ask_card),
  },
  {
    lesson: "vote",
    text: say.coach_vote,
    at: "names",
    isDone: ({ room, me }) => room?.votes[me.id!] !== undefined,
    isOpen: ({ can, room, me }) => possible(can.vote) && room?.leader !== me.id,
  },
  {
    lesson: "chat",
    text: say.coach_chat,
    at: "chat",
    isDone: ({ chat, me }) => Object.values(chat?.lines ?? {}).some((line) => line.by === me.id),
    isOpen: ({ chat }) => !!chat && !chat.why_not,
  },
  {
    lesson: "My power",
    text: say.coach_power,
    at: "power",
    isOpen: ({ can }) => possible(can.power),
  },
];

function duringTheRound(view: View, game: GameView, schooling: Schooling): Tip {
  const { can, hand, room, plan } = view;
  if (game.paused) return { text: say.coach_paused, at: "prompt" };
  if (possible(can.take_lead)) {
    return { text: say.coach_take_lead, at: "prompt" };
  }
  if (Object.keys(hand!.asked_by).length) {
    return { text: say.coach_asked, at: "prompt" };
  }
  if (possible(can.appoint)) {
    return { text: say.coach_appoint, at: "names" };
  }
  if (hand!.asking) {
    return { text: say.coach_asking };
  }
  const lesson = nextOf(LESSONS, view, schooling);
  if (lesson) return lesson;
  if (game.ready[room!.name]) return { text: say.coach_room_chose };
  if (possible(can.pick) && room!.pick.length < can.pick!.count!) {
    return { text: say.coach_pick, at: "ticks" };
  }
  const text = game.round === plan.schedule.length ? say.coach_last_round : say.coach_search;
  return { text, at: "menu" };
}

/** The one next thing to try in a game that is under way. */
export function tipFor(view: View, game: GameView, schooling: Schooling): Tip {
  const { can, room, hand } = view;
  const did = (lesson: string) => schooling.done.includes(lesson);
  if (game.phase === "over") {
    return did("Results") ? { text: say.coach_recap, at: "recap" } : { text: say.coach_over };
  }
  if (!room || !hand) return { text: say.coach_no_room };
  if (game.phase === "dealt") {
    return did("My card")
      ? { text: say.coach_start, at: "prompt" }
      : { text: say.coach_welcome, at: "card" };
  }
  if (!did(FIRST.lesson) && !schooling.putOff.includes(FIRST.lesson)) return FIRST;
  if (game.phase === "round") return duringTheRound(view, game, schooling);
  if (game.phase !== "choosing") return { text: game.waiting ?? say.coach_wait, at: "prompt" };
  if (possible(can.send)) {
    return { text: say.coach_bell_send, at: "ticks" };
  }
  return possible(can.appoint)
    ? { text: say.coach_bell_appoint, at: "names" }
    : { text: say.coach_bell_watch };
}
