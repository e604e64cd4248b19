import { useState } from "preact/hooks";
import * as say from "words";
import { listing } from "../../platform/language.ts";
import { ROOMS } from "../../platform/party.ts";
import { pathInWords, type Stage } from "./stages.ts";
import { ROLES, type Story, titleOf } from "./story.ts";

function Stages({ story, stages }: { story: Story; stages: Stage[] }) {
  return (
    <div class="stack">
      {ROLES.map((role) => (
        <p key={role}>
          <b>{say.recap_screen_path_of({ card: story.cards[role].name })}</b>{" "}
          {pathInWords(story, stages, role)}
        </p>
      ))}
      {stages.map(({ title, position }) => (
        <section key={title}>
          <h3>{title}</h3>
          {ROOMS.map((room) => (
            <p key={room}>
              {say.recap_screen_occupants({
                room,
                rooms: story.room_names,
                players: listing(
                  position.rooms[room].map((player) =>
                    say.recap_screen_occupant({
                      name: <bdi>{story.names[player]}</bdi>,
                      card: titleOf(story, position, player),
                      leads: position.leaders[room] === player,
                    })
                  ),
                  "commas",
                ),
              })}
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}

export function InWords(props: { story: Story; stages: Stage[] }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="in-words" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say.recap_screen_in_words}</summary>
      {open && <Stages {...props} />}
    </details>
  );
}
