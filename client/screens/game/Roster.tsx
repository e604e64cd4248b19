import { mdiCheckAll, mdiCheckBold, mdiCrown, mdiExitRun } from "@mdi/js";
import { useRef, useState } from "preact/hooks";
import * as say from "words";
import { Badge } from "../../components/Badge.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Name } from "../../components/Name.tsx";
import { LONG_LIST, useNameFilter } from "../../components/NameFilter.tsx";
import { notify } from "../../platform/notice.ts";
import { numbered, playersIn, useParty, whyNot } from "../../platform/party.ts";
import type { GameView, Offer, RoomView } from "../../protocol.gen.ts";
import { useDial } from "./Dial.tsx";
import type { Draft } from "./draft.ts";
import type { Awaiting } from "./awaiting.ts";
import { PlayerSheet } from "./PlayerSheet.tsx";
import { Standing } from "./Standing.tsx";

const ROWS = 5;
const ON_A_SCREEN_BESIDE_THE_JUMPS = 12;
const MOST_JUMPS = 4;

interface Props {
  game: GameView;
  room: RoomView;
  draft: Draft;
  awaiting: Awaiting;
}

function HostageTick({ player, offer, draft }: { player: number; offer: Offer; draft: Draft }) {
  const { nameOf } = useParty();
  const why = whyNot(offer, player);
  return (
    <button
      type="button"
      class="tick"
      aria-label={say.game_hostage_tick({ name: nameOf(player) })}
      aria-pressed={draft.players.includes(player)}
      aria-disabled={why ? true : undefined}
      onClick={() => why ? notify(why) : draft.toggle(player)}
    >
      <Icon path={mdiExitRun} />
    </button>
  );
}

function SharedTick({ player }: { player: number }) {
  const what = useParty().view.hand?.shared?.[player];
  if (!what) return null;
  return (
    <span class="shared" role="img" aria-label={say.game_shared_already({ what })}>
      <Icon path={what === "card" ? mdiCheckAll : mdiCheckBold} />
    </span>
  );
}

function votersByCandidate(room: RoomView): Map<number, number[]> {
  const voters = new Map<number, number[]>();
  for (const [voter, candidate] of numbered(room.votes)) {
    voters.set(candidate, [...voters.get(candidate) ?? [], voter]);
  }
  return voters;
}

/** The badges at which a long list is cut into parts. */
function jumpsIn(players: number[]): number[] {
  const parts = Math.min(MOST_JUMPS, Math.ceil(players.length / ON_A_SCREEN_BESIDE_THE_JUMPS));
  const size = Math.max(ON_A_SCREEN_BESIDE_THE_JUMPS, Math.ceil(players.length / parts));
  return players.filter((_, place) => place % size === 0);
}

export function Roster({ awaiting, ...props }: Props) {
  const { game, room, draft } = props;
  const { view: { can: { pick }, chat }, me } = useParty();
  const [opened, setOpened] = useState<number>();
  const list = useRef<HTMLUListElement>(null);
  const { press, dial } = useDial(awaiting);
  const players = room.order?.length ? room.order : playersIn(game, room.name);
  const { shown, field, clear } = useNameFilter(players, say.game_find_hint);
  // By the larger room, so that someone who is bounced moves no column. A chat leaves less height.
  const inRooms = Object.values(game.seats).filter((seat) => seat.room).length;
  const columns = Math.max(chat ? 2 : 1, Math.ceil(Math.min(inRooms / 2, LONG_LIST) / ROWS));
  const rows = Math.min(ROWS, Math.ceil(inRooms / 2 / columns));
  const onlyPicking = game.phase === "choosing" && pick;
  const pickable = (player: number) => pick && player !== me;
  const tap = (player: number) =>
    onlyPicking && !whyNot(pick, player) ? draft.toggle(player) : setOpened(player);
  const voters = votersByCandidate(room);
  const standing = (player: number) => (
    <Standing {...props} player={player} voters={voters.get(player) ?? []} />
  );
  function jumpTo(player: number) {
    clear();
    requestAnimationFrame(() => list.current?.children[players.indexOf(player)]?.scrollIntoView());
  }
  return (
    <>
      {field && (
        <div class="finder">
          {field}
          {jumpsIn(players).map((player) => (
            <button
              type="button"
              key={player}
              class="button"
              aria-label={say.game_jump_to({ number: player })}
              onClick={() => jumpTo(player)}
            >
              {player}+
            </button>
          ))}
        </div>
      )}
      {/* A browser lets a touch be kept from scrolling only if it was listened for from its start. */}
      <ul
        ref={list}
        class={`tiles roster columns-${columns}`}
        style={{ "--rows": rows }}
        onTouchMove={() => {}}
        onContextMenu={(event) => event.preventDefault()}
      >
        {shown.map((player) => (
          <li
            key={player}
            class={draft.players.includes(player) ? "picked" : pickable(player) ? "pickable" : ""}
            onPointerDown={(event) => event.target !== event.currentTarget && press(event, player)}
          >
            <button
              type="button"
              class="tile"
              data-purpose={onlyPicking ? "pick" : "open"}
              onClick={() => tap(player)}
            >
              <strong>
                {!!room.order?.length && `${players.indexOf(player) + 1}. `}
                <Name of={player} />
              </strong>{" "}
              <span class="marks">
                <Badge of={player} />
                <SharedTick player={player} />
                {room.leader === player && <Icon path={mdiCrown} />}
              </span>{" "}
              {standing(player)}
            </button>
            {pick && player !== me && <HostageTick player={player} offer={pick} draft={draft} />}
          </li>
        ))}
      </ul>
      {dial}
      {opened !== undefined && players.includes(opened) && (
        <PlayerSheet
          player={opened}
          room={room}
          voters={voters.get(opened) ?? []}
          onClose={() => setOpened(undefined)}
        >
          {standing(opened)}
        </PlayerSheet>
      )}
    </>
  );
}
