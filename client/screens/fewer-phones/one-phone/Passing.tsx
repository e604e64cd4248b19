import * as say from "words";
import { ActButton, OfferButton } from "../../../components/Button.tsx";
import { Name } from "../../../components/Name.tsx";
import { News } from "../../../components/News.tsx";
import { Agent, Doorways } from "../../../components/Scene.tsx";
import { namedIn, useParty } from "../../../platform/party.ts";
import type { GameView } from "../../../protocol.gen.ts";
import { HowToPlayButton } from "../../HowToPlayButton.tsx";
import { RoomLists } from "../display/RoomLists.tsx";
import { Wakefulness } from "../display/SoundCheck.tsx";
import { Tools } from "../unrefereed/Menu.tsx";
import { LookButton } from "./Looks.tsx";

function NextInLine({ player }: { player: number }) {
  return (
    <div class="passing">
      <svg class="scene" viewBox="0 0 320 140" aria-hidden="true">
        <Doorways />
        <Agent x={160} y={130} scale={1.6} ink="lilac" />
      </svg>
      <h2 aria-live="polite">
        {say.passing_pass_to({ name: <Name of={player} /> })}
      </h2>
    </div>
  );
}

/** Sends the phone round until everyone has seen their card, and then sends them to their rooms. */
export function Passing({ game, seen }: { game: GameView; seen: number[] }) {
  const { can } = useParty().view;
  const players = namedIn(can.look);
  const next = players.find((player) => !seen.includes(player));
  return (
    <div class={`display dealing ${next ? "" : "all-seen"}`}>
      <header class="display-head">
        <h1>
          {next
            ? say.passing_have_looked({ looked: seen.length, players: players.length })
            : say.display_go_to_rooms}
        </h1>
        <div class="display-tools">
          <Tools game={game} />
        </div>
      </header>
      <main>
        {next ? <NextInLine player={next} /> : <RoomLists game={game} />}
        <div class="display-task">
          <News>
            {next ? say.passing_look_away : say.fewer_phones_start_when_in_rooms}
          </News>
          {!next && <Wakefulness />}
          <div class="row">
            <LookButton>
              {next ? say.passing_someone_else : say.passing_see_card}
            </LookButton>
            <HowToPlayButton />
          </div>
          {next
            ? (
              <ActButton key={next} look="primary" action={{ do: "look", player: next }}>
                {say.passing_i_am({ name: <Name of={next} /> })}
              </ActButton>
            )
            : (
              <OfferButton look="primary" offer={can.begin} action={{ do: "begin" }}>
                {say.fewer_phones_start}
              </OfferButton>
            )}
        </div>
      </main>
    </div>
  );
}
