import { useState } from "preact/hooks";
import { ActButton, Button } from "../components/Button.tsx";
import { Credits } from "../components/Credits.tsx";
import { Name } from "../components/Name.tsx";
import { NameForm } from "../components/NameForm.tsx";
import { PlayerList } from "../components/PlayerList.tsx";
import { Poster, Wordmark } from "../components/Scene.tsx";
import { Sheet } from "../components/Sheet.tsx";
import { seatsLeft, successor } from "../platform/identity.ts";
import { numbered, useParty } from "../platform/party.ts";
import { OtherSeats } from "./OtherSeats.tsx";

function SeatChooser({ onClose }: { onClose(): void }) {
  const { party } = useParty().view;
  const people = numbered(party.members).filter(([, member]) => !member.bot);
  const held = seatsLeft(party.code);
  const beside = held[party.host] ?? Object.values(held)[0];
  return (
    <Sheet title="Which one are you?" onClose={onClose}>
      <p class="hint">Once someone in the party approves, your seat moves to this device.</p>
      <PlayerList players={people.map(([player]) => player)}>
        {(player) => (
          <ActButton action={{ do: "claim_seat", player, beside }} onDone={onClose}>
            <Name of={player} />
          </ActButton>
        )}
      </PlayerList>
    </Sheet>
  );
}

export function Join() {
  const { view: { party, game, me }, act } = useParty();
  const [claiming, setClaiming] = useState(successor.value.claimsIn === party.code);
  return (
    <main class="poster">
      <h1>
        <Wordmark />
      </h1>
      <Poster />
      <p class="tagline">
        {me.gone ?? (party.locked
          ? "The host has locked this party. Ask them to let you in."
          : game && !game.verdict
          ? "A game is under way. Join now, and you are in the next deal."
          : (
            <>
              You're invited to party <b>{party.code}</b>.
            </>
          ))}
      </p>
      <div class="stack">
        <NameForm submit="Join" focused onName={(name) => act({ do: "join", name })} />
        <Button look="quiet" onClick={() => setClaiming(true)}>I was already playing</Button>
        <OtherSeats />
      </div>
      <Credits />
      {claiming && <SeatChooser onClose={() => setClaiming(false)} />}
    </main>
  );
}
