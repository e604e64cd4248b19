import * as say from "words";
import { marked } from "../../components/Room.tsx";
import { ROOMS } from "../../platform/party.ts";
import type { Moment } from "../../protocol.gen.ts";
import { roleOf, type Story, titleOf } from "./story.ts";
import { Crown, leads, Token } from "./Token.tsx";

const MOST_NAMED = 16;

interface Props {
  story: Story;
  moment: Moment;
  followed?: number;
}

/** Both rooms just after a moment. In a crowd, only those who matter to it are named. */
export function Scene({ story, moment, followed }: Props) {
  const position = story.positions[moment.position];
  const crowded = Object.keys(story.names).length > MOST_NAMED;
  const involved = (player: number) => moment.players?.includes(player);
  const named = (player: number) =>
    !crowded || involved(player) || player === followed || roleOf(position, player) ||
    leads(position, player);
  return (
    <div
      class="recap-scene scrolls"
      data-kind={moment.kind}
      role="group"
      aria-label={say.recap_screen_rooms}
      tabIndex={0}
    >
      <div>
        {ROOMS.map((room) => {
          const crowd = position.rooms[room].filter((player) => !named(player));
          const blown = moment.kind === "ending" && story.verdict.blasts.includes(room);
          return (
            <div key={room} class={`scene-room room-${room} ${blown ? "blown" : ""}`}>
              <h3>
                {say.recap_screen_room(marked(room, story.room_names))}{" "}
                {blown && <strong class="path-boom">{say.recap_screen_boom}</strong>}
              </h3>
              <ul>
                {position.rooms[room].filter(named).map((player) => (
                  <li key={player} class={involved(player) ? "involved" : ""}>
                    <Token story={story} position={position} player={player} />
                    <span>
                      <bdi>{story.names[player]}</bdi>{" "}
                      <small dir="auto">{titleOf(story, position, player)}</small>
                    </span>
                    {leads(position, player) && <Crown />}
                  </li>
                ))}
              </ul>
              {crowd.length > 0 && (
                <p
                  class="path-crowd nameless"
                  role="img"
                  aria-label={say.recap_screen_and_more({ players: crowd.length })}
                >
                  {crowd.map((player) => (
                    <Token key={player} story={story} position={position} player={player} />
                  ))}
                </p>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
