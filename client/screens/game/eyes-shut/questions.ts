import { useState } from "preact/hooks";
import * as say from "words";
import type { Action } from "../../../platform/api.ts";
import { listing } from "../../../platform/language.ts";
import { notify } from "../../../platform/notice.ts";
import { playersIn, possible, useParty, whyNot } from "../../../platform/party.ts";
import type { GameView, Offer } from "../../../protocol.gen.ts";
import { useAskers } from "../inbox.ts";
import { type Cue, CUES } from "./cues.ts";

/** Whether the answer went through. */
type Reply = () => boolean | Promise<boolean>;

export interface Question {
  text: string;
  cue: Cue;
  yes: Reply;
  no: Reply;
}

export interface Moving {
  pending: boolean;
  made(): void;
}

/** The reason for a refusal may be a secret, and this player cannot shield their screen. */
function useQuietActs() {
  const { act } = useParty();
  return (action: Action, offer: Offer = {}): Reply => async () => {
    const done = !offer.why && await act(action);
    notify("");
    return done;
  };
}

/** A leader hears the names one by one, and says yes to those who go. */
function useHostageQuestion(game: GameView): Question | undefined {
  const { view: { can, room }, nameOf } = useParty();
  const doing = useQuietActs();
  const [skipped, setSkipped] = useState(0);
  if (!room || !possible(can.pick)) return;
  const { pick } = room;
  const cue = CUES.hostages;
  if (pick.length === can.pick!.count) {
    if (!possible(can.send)) return;
    return {
      text: say.eyes_ask_send({ names: listing(pick.map(nameOf)) }),
      cue,
      yes: doing({ do: "send", players: pick }),
      no: doing({ do: "pick", players: [] }),
    };
  }
  const free = playersIn(game, room.name)
    .filter((player) => !pick.includes(player) && !whyNot(can.pick!, player));
  const player = free[skipped % free.length];
  return {
    text: say.eyes_ask_pick({ name: nameOf(player) }),
    cue,
    yes: doing({ do: "pick", players: [...pick, player] }),
    no() {
      setSkipped(skipped + 1);
      return true;
    },
  };
}

/** Whatever needs this player, as a question of yes or no. The cases are in order of priority. */
export function useQuestion(game: GameView, move: Moving): Question | undefined {
  const { view: { can, room, hand }, me, nameOf } = useParty();
  const doing = useQuietActs();
  const [asker] = useAskers(hand);
  const hostages = useHostageQuestion(game);

  if (move.pending && room) {
    const arrive = () => {
      move.made();
      return true;
    };
    const text = say.eyes_ask_arrived({ room: room.name });
    return { text, cue: CUES.move, yes: arrive, no: () => true };
  }
  if (game.seats[me!]?.away) {
    const yes = doing({ do: "mark_back", player: me! });
    return { text: say.eyes_ask_back, cue: CUES.turn, yes, no: () => true };
  }
  if (can.begin) {
    const text = say.eyes_ask_begin;
    return { text, cue: CUES.turn, yes: doing({ do: "begin" }), no: () => true };
  }
  if (possible(can.take_lead) && room?.offer) {
    return {
      text: say.eyes_ask_lead({ name: nameOf(room.offer.by) }),
      cue: CUES.lead,
      yes: doing({ do: "take_lead" }),
      no: doing({ do: "refuse_lead" }),
    };
  }
  if (possible(can.pass_turn)) {
    return {
      text: say.eyes_ask_reveal,
      cue: CUES.turn,
      yes: doing({ do: "reveal", player: null, what: "card" }, can.reveal_card_to_room),
      no: doing({ do: "pass" }),
    };
  }
  if (asker !== undefined && possible(can.decline)) {
    const invitation = hand!.asked_by[asker];
    return {
      text: say.eyes_ask_share({ name: nameOf(asker), what: invitation.what }),
      cue: CUES.request,
      yes: doing({ do: "accept", player: asker, what: invitation.what }, invitation),
      no: doing({ do: "decline", player: asker }),
    };
  }
  return hostages;
}
