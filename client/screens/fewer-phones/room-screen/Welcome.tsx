import * as say from "words";
import { Poster, Wordmark } from "../../../components/Scene.tsx";
import { numbered, possible, useParty } from "../../../platform/party.ts";
import { NewInThisGame } from "../../lesson/places.tsx";
import { useFitting } from "../display/fitting.ts";
import { SilenceWarning, Wakefulness } from "../display/SoundCheck.tsx";
import { Ticket } from "../display/Ticket.tsx";
import { Options } from "./Options.tsx";

export function Welcome() {
  const { party: { members, mode, locked }, table, can } = useParty().view;
  const players = numbered(members).filter(([, member]) => mode !== "timer" && !member.sits_out);
  const count = table?.players ?? players.length;
  return (
    <div class="display welcome">
      <header class="display-head">
        <Wordmark />
      </header>
      <main>
        <div class="way-in">
          {!table && possible(can.join)
            ? <Ticket eyebrow={say.room_screen_scan_to_join} />
            : <Poster />}
        </div>
        <div class="guests" ref={useFitting()}>
          <h2>
            {say.room_screen_count({ players: count })}{" "}
            <small>{say.room_screen_waiting({ locked: !!locked })}</small>
          </h2>
          <ul class="name-tags fitted scrolls" tabIndex={0} aria-label={say.room_screen_players}>
            {players.map(([player, { name }]) => <li key={player} dir="auto">{name}</li>)}
          </ul>
          <NewInThisGame fromAfar />
          <Wakefulness />
          <SilenceWarning />
          <div class="row">
            <Options spelledOut />
          </div>
        </div>
      </main>
    </div>
  );
}
