import { Fragment } from "preact";
import * as say from "words";
import { Emblem } from "../../components/Card.tsx";
import { marked } from "../../components/Room.tsx";
import { type RoomName, ROOMS } from "../../platform/party.ts";
import type { Position } from "../../protocol.gen.ts";
import type { Stage } from "./stages.ts";
import { colourOf, type Role, roleOf, ROLES, roomOf, type Story, titleOf } from "./story.ts";
import { Crown, leads, Token } from "./Token.tsx";

const MOST_NAMED = 22;
const MOST_LARGE = 30;
const BEND_HEIGHT = 44;

/** Pixels from the wall between the rooms. The style sheet puts the emblems on the same lanes. */
const LANES: Record<Role, number> = { president: 22, bomber: 46 };

function laneOf(position: Position, role: Role): number | undefined {
  const room = roomOf(position, position[role]);
  return room && LANES[role] * (room === "A" ? -1 : 1);
}

function Bends({ from, to }: { from: Position; to: Position }) {
  const middle = BEND_HEIGHT / 2;
  return (
    <svg viewBox={`-60 0 120 ${BEND_HEIGHT}`} width="120" height={BEND_HEIGHT} aria-hidden="true">
      {ROLES.map((role) => {
        const [start, end] = [laneOf(from, role), laneOf(to, role)];
        const curve = `M${start} 0C${start} ${middle} ${end} ${middle} ${end} ${BEND_HEIGHT}`;
        return start && end && <path key={role} class={role} d={curve} />;
      })}
    </svg>
  );
}

function RoomCell({ story, stage, room }: { story: Story; stage: Stage; room: RoomName }) {
  const { position } = stage;
  const here = position.rooms[room];
  const colour = (player: number) => colourOf(story, position, player);
  const others = here.filter((player) => !roleOf(position, player))
    .sort((a, b) => colour(a).localeCompare(colour(b)));
  const named = Object.keys(story.names).length <= MOST_NAMED;
  const blown = stage.last && story.verdict.blasts.includes(room);
  return (
    <div class={`path-room room-${room} ${blown ? "blown" : ""}`}>
      {blown && <strong class="path-boom">{say.recap_screen_boom}</strong>}
      {ROLES.filter((role) => here.includes(position[role]!)).map((role) => (
        <p key={role} class={`principal ${role}`} style={{ "--lane": `${LANES[role]}px` }}>
          <Emblem card={story.cards[role]} />
          <small>{titleOf(story, position, position[role]!)}</small>
          <b>
            <bdi>{story.names[position[role]!]}</bdi>
            {leads(position, position[role]!) && <Crown />}
          </b>
        </p>
      ))}
      <p class={`path-crowd ${named ? "" : "nameless"} ${here.length > MOST_LARGE ? "tiny" : ""}`}>
        {others.map((player) => (
          <span key={player} title={story.names[player]}>
            <Token story={story} position={position} player={player} />
            {named && <bdi>{story.names[player]}</bdi>}
            {named && leads(position, player) && <Crown />}
          </span>
        ))}
      </p>
    </div>
  );
}

/** The rooms side by side and the rounds from top to bottom, with two lines running through. */
export function Paths({ story, stages }: { story: Story; stages: Stage[] }) {
  const [president, bomber] = ROLES.map((role) => story.cards[role].name);
  const label = say.recap_screen_paths({ president, bomber });
  return (
    <div class="paths" role="img" aria-label={label}>
      {ROOMS.map((room) => (
        <p key={room} class="path-heading">
          {say.recap_screen_room(marked(room, story.room_names))}
        </p>
      ))}
      {stages.map((stage, i) => (
        <Fragment key={stage.title}>
          <div class={`path-bends ${stage.decisive ? "decisive" : ""}`}>
            <b class="eyebrow">{stage.title}</b>
            {i > 0 && <Bends from={stages[i - 1].position} to={stage.position} />}
            {stage.decisive && <b class="turning-flag">{say.recap_screen_turning_point}</b>}
          </div>
          {ROOMS.map((room) => <RoomCell key={room} story={story} stage={stage} room={room} />)}
        </Fragment>
      ))}
    </div>
  );
}
