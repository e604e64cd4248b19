import { mdiCards, mdiCrown, mdiHandPointingRight, mdiPalette } from "@mdi/js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as say from "words";
import { Badge } from "../../components/Badge.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Name } from "../../components/Name.tsx";
import type { Action } from "../../platform/api.ts";
import { type Finger, follow, type Point } from "../../platform/finger.ts";
import { notify } from "../../platform/notice.ts";
import { possible, useParty, whyNot } from "../../platform/party.ts";
import { vibrate } from "../../platform/sound.ts";
import type { Offer, View } from "../../protocol.gen.ts";
import type { Awaiting } from "./awaiting.ts";
import { type Box, boxesAround, isIn, type Way } from "./pads.ts";

/** A finger that brushes past does not rest twice: on a name, and then on a pad. */
const REST_MS = 250;

interface Choice {
  label: string;
  icon: string;
  offer: Offer;
  action: Action;
}

/** Made of what the whole room knows, so that the pads are the same for every card. */
function choicesFor(view: View, player: number): Partial<Record<Way, Choice | false>> {
  const { can, plan, game, room, me } = view;
  const other = player !== me.id;
  const sharing = other && plan.showing !== "none" && game?.phase === "round" && !game.paused;
  const ask = (what: "card" | "colour", label: string, icon: string, offer?: Offer) =>
    sharing && offer && { label, icon, offer, action: { do: "ask", player, what } as const };
  const lead = (label: string, icon: string, offer: Offer | undefined, action: Action) =>
    possible(offer) && !whyNot(offer!, player) && { label, icon, offer: offer!, action };
  const vote = room?.votes[me.id!] === player
    ? lead(say.game_pad_unvote, mdiHandPointingRight, can.vote, { do: "vote", player: null })
    : lead(say.game_pad_vote, mdiHandPointingRight, can.vote, { do: "vote", player });
  return {
    up: ask("card", say.game_share_cards, mdiCards, can.ask_card),
    down: ask("colour", say.game_share_colours, mdiPalette, can.ask_colour),
    aside: lead(say.game_pad_appoint, mdiCrown, can.appoint, { do: "appoint", player }) ||
      lead(say.game_pad_offer, mdiCrown, can.offer_lead, { do: "offer_lead", player }) || vote,
  };
}

interface Open {
  player: number;
  at: Point;
  pads: (Choice & { box: Box })[];
  over?: Choice;
}

/** One gesture: rest on a name, slide to a pad, and rest there. */
export function useDial(awaiting: Awaiting) {
  const party = useParty();
  const latest = useRef({ party, awaiting });
  latest.current = { party, awaiting };
  const finger = useRef<Finger>(undefined);
  const [open, setOpen] = useState<Open>();
  const { game, room } = party.view;
  useLayoutEffect(() => () => finger.current?.drop(), [game?.phase, game?.round, room?.name]);

  function press(event: PointerEvent, player: number) {
    finger.current?.drop();
    if (event.button || !event.isPrimary) return;
    const pane = (event.target as Element).closest(".play-body")!;
    const scrolls = pane.scrollHeight > pane.clientHeight;
    let dial: Open | undefined;
    let chosen = false;
    const choices = () => choicesFor(latest.current.party.view, player);
    const show = (next?: Open) => setOpen(dial = next);

    function offer(at: Point) {
      const ways = choices();
      const pads = boxesAround(at, { x: innerWidth, y: innerHeight }, scrolls)
        .flatMap(([way, box]) => ways[way] ? [{ ...ways[way], box }] : []);
      if (!pads.length) return held.drop();
      held.holdStill();
      show({ player, at, pads });
    }

    function choose({ offer, action }: Choice, { y }: Point) {
      const why = whyNot(offer, player);
      chosen = true;
      show();
      vibrate([20]);
      if (why) return notify(why);
      if (action.do === "ask") latest.current.awaiting.hold(player, y);
      latest.current.party.act(action);
    }

    const held = finger.current = follow(event, {
      restMs: REST_MS,
      rested(at) {
        if (dial?.over) choose(dial.over, at);
        else if (!dial && !chosen) offer(at);
      },
      moved(to) {
        if (chosen) return;
        if (!dial) {
          if (!scrolls && choices().up) notify(say.game_rest_first);
          return held.drop();
        }
        held.claim();
        show({ ...dial, over: dial.pads.find(({ box }) => isIn(box, to)) });
      },
      ended() {
        if (dial?.over) notify(say.game_stay_on_pad);
        show();
        awaiting.release();
      },
    });
  }

  return { press, dial: open && <Dial {...open} /> };
}

/** For fingers alone. A keyboard or a screen reader finds the same in the player's sheet. */
function Dial({ player, at, pads, over }: Open) {
  return (
    <div class="dial" aria-hidden="true" style={{ "--rest": `${REST_MS}ms` }}>
      <p class="whose">
        <Badge of={player} /> <Name of={player} />
      </p>
      <i style={{ left: `${at.x}px`, top: `${at.y}px` }} />
      {pads.map((pad) => (
        <b
          key={pad.label}
          class={pad === over ? "over" : ""}
          style={Object.entries(pad.box).map(([side, px]) => `${side}:${px}px`).join(";")}
        >
          <Icon path={pad.icon} />
          {pad.label}
        </b>
      ))}
    </div>
  );
}
