import { mdiLightbulbOn } from "@mdi/js";
import * as say from "words";
import { Icon } from "../../components/Icon.tsx";
import { Name, Names } from "../../components/Name.tsx";
import { ROOMS, useParty } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";
import { useHint } from "../hints/useHint.ts";

/** What the news strip says when there is no news. A hint takes that place, and so moves nothing. */
export function Situation({ game }: { game: GameView }) {
  const hint = useHint(game);
  if (!hint) return <StateOfPlay game={game} />;
  return (
    <span class="first-hint">
      <Icon path={mdiLightbulbOn} />
      {hint}
    </span>
  );
}

function StateOfPlay({ game }: { game: GameView }) {
  const { view: { party, plan, room, hand, can }, me } = useParty();
  const remote = !!party.remote;
  if (!hand) {
    return say.game_watching({ waiting: !party.members[me!]?.sits_out });
  }
  if (!room) return say.game_in_no_room({ remote });
  if (game.phase === "dealt") return say.game_keep_card_hidden;
  if (game.phase === "calls") return say.game_show_nothing_yet;
  if (room.order?.length) {
    return say.game_in_order({ remote, place: room.order.indexOf(me!) + 1 });
  }
  if (hand.asking) {
    return say.game_you_asked({ name: <Name of={hand.asking.player} />, what: hand.asking.what });
  }
  if (room.offer) {
    return say.game_lead_offered({
      by: <Name of={room.offer.by} />,
      to: <Name of={room.offer.to} />,
    });
  }
  if (game.phase === "leaders") return say.game_new_leaders_first;
  if (game.ready[room.name]) return say.game_hostages_final;
  const ready = ROOMS.find((name) => game.ready[name]);
  if (ready) return say.game_room_ready({ room: ready });
  if (can.pick) return <>{say.game_you_lead} {can.pick.text}</>;
  if (room.votes[me!] !== undefined) return say.game_majority({ votes: room.majority });
  if (plan.choice.settings?.variations?.includes("public_talk")) {
    return say.game_no_whispering;
  }
  const arrivals = game.sent.filter((player) => game.seats[player]?.room === room.name);
  if (arrivals.length) {
    return say.game_arrivals({ names: <Names of={arrivals} /> });
  }
  if (plan.showing === "none") return say.game_cards_secret_find;
  const sharing = game.phase === "round" && !game.paused;
  return say.game_find_your_side({ first: sharing && !Object.keys(hand.shared ?? {}).length });
}
