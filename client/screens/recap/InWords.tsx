import { useState } from "preact/hooks";
import { ROOMS } from "../../platform/party.ts";
import { pathInWords, type Stage } from "./stages.ts";
import { ROLES, type Story, titleOf } from "./story.ts";

function Stages({ story, stages }: { story: Story; stages: Stage[] }) {
  return (
    <div class="stack">
      {ROLES.map((role) => (
        <p key={role}>
          <b>The {story.cards[role].name}.</b> {pathInWords(story, stages, role)}
        </p>
      ))}
      {stages.map(({ title, position }) => (
        <section key={title}>
          <h3>{title}</h3>
          {ROOMS.map((room) => (
            <p key={room}>
              <b>Room {room}:</b> {position.rooms[room].map((player, i) => (
                <span key={player}>
                  {i > 0 && ", "}
                  <bdi>{story.names[player]}</bdi> ({titleOf(story, position, player)}
                  {position.leaders[room] === player && ", leader"})
                </span>
              ))}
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
      <summary>The picture in words</summary>
      {open && <Stages {...props} />}
    </details>
  );
}
