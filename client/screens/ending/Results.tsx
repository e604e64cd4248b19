import { mdiMenu } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { Badge } from "../../components/Badge.tsx";
import { CardLine, Emblem } from "../../components/Card.tsx";
import { Icon, IconButton } from "../../components/Icon.tsx";
import { sideOf, SYMBOLS } from "../../components/Marks.tsx";
import { Name, TaggedName } from "../../components/Name.tsx";
import { useNameFilter } from "../../components/NameFilter.tsx";
import { News } from "../../components/News.tsx";
import { marked, useRoomNames } from "../../components/Room.tsx";
import { lookedAt } from "../../platform/attention.ts";
import { numbered, ROOMS, useParty } from "../../platform/party.ts";
import type { GameView, Result, Verdict } from "../../protocol.gen.ts";
import { AskToHost } from "../Claims.tsx";
import { DeviceMenu } from "../DeviceOptions.tsx";
import { LendToAnyone } from "../lending/LendButton.tsx";
import { NextGame } from "../lobby/NextGame.tsx";
import { PlayAgain } from "../lobby/PlayAgain.tsx";
import { RecapButton } from "../recap/RecapButton.tsx";
import { EveningButton } from "../recap/EveningButton.tsx";

function mineFirst<T>(all: T[], mine: T): T[] {
  return [...all].sort((a, b) => Number(b === mine) - Number(a === mine));
}

/** That of the team or the one card that won, and grey for anyone else, such as the zombies. */
export function useBannerColour({ winning_team, alone }: Verdict) {
  const { cards } = useParty();
  if (alone && cards[alone]) return sideOf(cards[alone]);
  return winning_team === "neither" ? "grey" : winning_team;
}

function Unmasked({ player, result }: { player: number; result: Result }) {
  const { view: { table }, cards, me } = useParty();
  const card = cards[result.card];
  const conditions = (result.conditions ?? []).map((id) => say.results_tag_condition({ id }));
  const tags = [
    player === me && say.common_tag_you,
    result.dead && say.results_tag_died,
    ...conditions,
  ];
  return (
    <li>
      {card && <Emblem card={card} />}
      <div>
        {!table && <Badge of={player} />} <TaggedName of={player} tags={tags} />
        <p>{card && <CardLine card={card} />}</p>
        <small>{result.reason}</small>
      </div>
      <span class={`stamp ${result.won ? "won" : ""}`}>
        {result.won ? say.results_won : say.results_lost}
      </span>
    </li>
  );
}

function Rooms({ game, verdict }: { game: GameView; verdict: Verdict }) {
  const { me } = useParty();
  const rooms = useRoomNames();
  const everyone = numbered(verdict.results).map(([player]) => player);
  const { shown, field } = useNameFilter(mineFirst(everyone, me!));
  return (
    <>
      {field}
      <div class="columns">
        {mineFirst([...ROOMS, undefined], game.seats[me!]?.room ?? "A").map((room) => {
          const players = shown.filter((player) => game.seats[player]?.room === room);
          return players.length > 0 && (
            <section class="stack" key={room}>
              <h2 class="room-title">
                {room ? say.common_room(marked(room, rooms)) : say.results_in_no_room}{" "}
                <small>{room && verdict.blasts.includes(room) && say.results_blown_up}</small>
              </h2>
              <ul class="people">
                {players.map((player) => (
                  <Unmasked key={player} player={player} result={verdict.results[player]} />
                ))}
              </ul>
            </section>
          );
        })}
      </div>
    </>
  );
}

interface Props {
  game: GameView;
  verdict: Verdict;
}

/** The `past` is never worded as if its cards were still held. */
export function Outcome(
  { game, verdict, past, children }: Props & { past?: boolean; children?: ComponentChildren },
) {
  const { cards, me } = useParty();
  const colour = useBannerColour(verdict);
  const mine = verdict.results[me!];
  const held = mine && cards[mine.card];
  const card = held && <bdi>{held.name}</bdi>;
  const buried = verdict.buried && cards[verdict.buried];
  return (
    <>
      <div class={`banner ${colour}`}>
        <Icon path={SYMBOLS[colour]} />
        <h1
          style={{ "--letters": Math.max(...verdict.title.split(" ").map((word) => word.length)) }}
        >
          {verdict.title}
        </h1>
        {mine && (
          <p>
            <b>{mine.won ? say.results_you_won : say.results_you_lost}</b>{" "}
            {card && (past ? say.results_your_old_card({ card }) : say.results_your_card({ card }))}
          </p>
        )}
        {children}
      </div>
      <div class="row pairs">
        <RecapButton />
        <EveningButton />
      </div>
      {!past && <LendToAnyone />}
      <ol class="steps">
        {verdict.steps.map((step, i) => <li key={i} style={{ "--step": past ? 0 : i }}>{step}</li>)}
      </ol>
      {buried && (
        <p>
          {say.results_buried({ card: <CardLine card={buried} /> })}
        </p>
      )}
      <Rooms game={game} verdict={verdict} />
    </>
  );
}

export function Results({ game, verdict }: Props) {
  const { view: { party, can }, me, hosting } = useParty();
  const [menuOpen, setMenuOpen] = useState(false);
  useEffect(() => lookedAt.set("Results"), []);
  // A host who never played needs no telling.
  const benched = can.join && (!hosting || me! in verdict.results);
  return (
    <div class="page">
      <main class="page-body stack wide results">
        <Outcome game={game} verdict={verdict}>
          <IconButton path={mdiMenu} label={say.common_menu} onClick={() => setMenuOpen(true)} />
        </Outcome>
      </main>
      {can.deal ? <NextGame>{benched && <PlayAgain />}</NextGame> : (
        <footer class="page-foot">
          <News>
            {benched
              ? say.lobby_sitting_out
              : say.results_waiting_for_deal({ host: <Name of={party.host} /> })}
          </News>
          <div class="row">
            <AskToHost />
            {benched && <PlayAgain />}
          </div>
        </footer>
      )}
      {menuOpen && <DeviceMenu onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
