import type { GameView, Note, Offer, View } from "../../protocol.gen.ts";
import type { Schooling } from "./schooling.ts";

/** The style sheet draws a ring round what a tip is `at`. */
export interface Tip {
  text: string;
  at?: "card" | "prompt" | "names" | "ticks" | "seen" | "power" | "chat" | "menu" | "recap";
  lesson?: string;
}

interface Lesson extends Tip {
  lesson: string;
  isDone?(view: View): boolean;
  isOpen(view: View): boolean;
}

const possible = (offer?: Offer) => !!offer && !offer.why;
const notesOf = ({ hand }: View, kind: Note["kind"]) =>
  Object.values(hand?.notes ?? {}).filter((note) => note.kind === kind);

/** In the order that they are taught. One without `isDone` is named for what must be looked at. */
const LESSONS: Lesson[] = [
  {
    lesson: "My card",
    text: "You haven't read your card yet. Hold “My card” to see who you are.",
    at: "card",
    isOpen: () => true,
  },
  {
    lesson: "share",
    text: "Find your team. Tap a name, then “Share colours”. If they refuse, try another.",
    at: "names",
    isDone: (view) => notesOf(view, "shared").length > 0,
    isOpen: ({ can }) => possible(can.ask_colour),
  },
  {
    lesson: "Seen",
    text: "Friend or foe? “Hold to see” shows what is new. Now hold “Seen”, which keeps it all.",
    at: "seen",
    isOpen: ({ hand }) => Object.keys(hand!.seen).length > 0,
  },
  {
    lesson: "share cards",
    text: "A Spy shows the wrong colour. To be sure of a friend, tap them and “Share cards”.",
    at: "names",
    isDone: (view) =>
      notesOf(view, "shared").some((note) => note.card) || notesOf(view, "declined").length > 1,
    isOpen: ({ can }) => possible(can.ask_card),
  },
  {
    lesson: "vote",
    text: "A majority can change the leader. Tap someone you trust, or yourself, and vote.",
    at: "names",
    isDone: ({ room, me }) => room?.votes[me.id!] !== undefined,
    isOpen: ({ can, room, me }) => possible(can.vote) && room?.leader !== me.id,
  },
  {
    lesson: "chat",
    text: "The bots listen. In the chat, try “Who is the Bomber?” or “Send me”.",
    at: "chat",
    isDone: ({ chat, me }) => Object.values(chat?.lines ?? {}).some((line) => line.by === me.id),
    isOpen: ({ chat }) => !!chat && !chat.why_not,
  },
  {
    lesson: "My power",
    text: "Your card has a power. Tap “Power” to see what it does.",
    at: "power",
    isOpen: ({ can }) => possible(can.power),
  },
];

export function lessonsDoneIn(view: View): string[] {
  return LESSONS.filter(({ isDone }) => isDone?.(view)).map(({ lesson }) => lesson);
}

export function nextLesson(view: View, { done, putOff }: Schooling): Tip | undefined {
  return LESSONS.filter(({ lesson, isOpen }) => !done.includes(lesson) && isOpen(view))
    .sort((a, b) => putOff.lastIndexOf(a.lesson) - putOff.lastIndexOf(b.lesson))[0];
}

function duringTheRound(view: View, game: GameView, schooling: Schooling): Tip {
  const { can, hand, room, plan } = view;
  if (game.paused) return { text: "The clock has stopped. Resume when you like.", at: "prompt" };
  if (possible(can.take_lead)) {
    return { text: "Take the lead, and you choose who is sent across.", at: "prompt" };
  }
  if (Object.keys(hand!.asked_by).length) {
    const text = "Accept, and you each see the other's. Or decline: nobody has to share.";
    return { text, at: "prompt" };
  }
  if (possible(can.appoint)) {
    const text = "A leader picks who crosses to the other room. Tap a name and appoint one.";
    return { text, at: "names" };
  }
  if (hand!.asking) {
    return { text: "They are thinking it over. A refusal tells you something too." };
  }
  const lesson = nextLesson(view, schooling);
  if (lesson) return lesson;
  if (game.ready[room!.name]) return { text: "Your room has chosen. Now for the other one." };
  if (possible(can.pick) && room!.pick.length < can.pick!.count!) {
    const text =
      "You lead. Tick who should cross at the bell. Who would your team want over there?";
    return { text, at: "ticks" };
  }
  const text = game.round === plan.schedule.length
    ? "The next exchange decides the game! When you are ready, ring the bell in the menu."
    : "Look for the President and the Bomber. In a hurry? Ring the bell in the menu.";
  return { text, at: "menu" };
}

/** The one next thing to try in a game that is under way. */
export function tipFor(view: View, game: GameView, schooling: Schooling): Tip {
  const { can, room, hand } = view;
  const did = (lesson: string) => schooling.done.includes(lesson);
  if (game.phase === "over") {
    return did("Results")
      ? { text: "What went on in the other room? The recap shows it all.", at: "recap" }
      : { text: "That was the last exchange. Did the Bomber reach the President?" };
  }
  if (!room || !hand) return { text: "You are in neither room. Watch how it goes." };
  if (game.phase === "dealt") {
    return did("My card")
      ? {
        text: "Red wants the Bomber to end in the President's room. Blue doesn't. Start the game!",
        at: "prompt",
      }
      : {
        text: "Welcome! Everyone else is a bot. Press and hold your card to read it.",
        at: "card",
      };
  }
  if (game.phase === "round") return duringTheRound(view, game, schooling);
  if (game.phase !== "choosing") return { text: game.waiting ?? "One moment.", at: "prompt" };
  if (possible(can.send)) {
    return { text: "The bell! You lead, so tick a hostage and send them across.", at: "ticks" };
  }
  return possible(can.appoint)
    ? { text: "The bell, and no leader! Tap a name and appoint one.", at: "names" }
    : { text: "The bell! Each leader now sends a hostage. Watch who goes: it may be you." };
}
