import { mdiMenu } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { ActButton } from "../../components/Button.tsx";
import { CardLine, Emblem } from "../../components/Card.tsx";
import { Icon, IconButton } from "../../components/Icon.tsx";
import { COLOURS, RoomMark } from "../../components/Marks.tsx";
import { Name } from "../../components/Name.tsx";
import { useNameFilter } from "../../components/NameFilter.tsx";
import { News } from "../../components/News.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { lookedAt } from "../../platform/attention.ts";
import { numbered, ROOMS, useParty } from "../../platform/party.ts";
import type { GameView, Result, Verdict } from "../../protocol.gen.ts";
import { DeviceOptions } from "../DeviceOptions.tsx";
import { RecapButton } from "../recap/RecapButton.tsx";

function mineFirst<T>(all: T[], mine: T): T[] {
  return [...all].sort((a, b) => Number(b === mine) - Number(a === mine));
}

/** A team's colour, unless the headline went to someone else, such as the zombies. */
export function bannerColour({ outcome, headline }: Verdict) {
  return outcome !== "neither" && headline.includes(COLOURS[outcome].word) ? outcome : "grey";
}

function Unmasked({ player, result }: { player: number; result: Result }) {
  const { cards, me } = useParty();
  const card = cards[result.card];
  const tags = [player === me && "you", result.dead && "died", ...result.conditions ?? []];
  return (
    <li>
      {card && <Emblem card={card} />}
      <div>
        <strong>
          <Name of={player} />
        </strong>{" "}
        <small>{tags.filter(Boolean).join(" · ").replaceAll("_", " ")}</small>
        <p>{card && <CardLine card={card} />}</p>
        <small>{result.reason}</small>
      </div>
      <span class={`stamp ${result.won ? "won" : ""}`}>{result.won ? "Won" : "Lost"}</span>
    </li>
  );
}

function Rooms({ game, verdict }: { game: GameView; verdict: Verdict }) {
  const { me } = useParty();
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
                {room
                  ? (
                    <>
                      Room <RoomMark room={room} />
                    </>
                  )
                  : "In no room"}{" "}
                <small>{room && verdict.blasts.includes(room) && "blown up"}</small>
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

export function Results({ game, verdict }: { game: GameView; verdict: Verdict }) {
  const { view: { party }, cards, me, hosting } = useParty();
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = () => setMenuOpen(false);
  useEffect(() => lookedAt.set("Results"), []);
  const colour = bannerColour(verdict);
  const mine = verdict.results[me!];
  const buried = verdict.buried && cards[verdict.buried];
  return (
    <div class="page">
      <main class="page-body stack wide results">
        <div class={`banner ${colour}`}>
          <Icon path={COLOURS[colour].symbol} />
          <h1>{verdict.headline.replace(/\.$/, "")}</h1>
          {mine && (
            <p>
              <b>{mine.won ? "You won!" : "You lost."}</b>{" "}
              {cards[mine.card] && `Your card: ${cards[mine.card]?.name}.`}
            </p>
          )}
          <IconButton path={mdiMenu} label="Menu" onClick={() => setMenuOpen(true)} />
        </div>
        <RecapButton />
        <ol class="steps">
          {verdict.steps.map((step, i) => <li key={i} style={{ "--step": i }}>{step}</li>)}
        </ol>
        {buried && (
          <p>
            The buried card: <CardLine card={buried} />
          </p>
        )}
        <Rooms game={game} verdict={verdict} />
      </main>
      <footer class="page-foot">
        <News>
          {hosting ? "Same people, new cards and rooms?" : (
            <>
              Waiting for <Name of={party.host} /> to deal again.
            </>
          )}
        </News>
        {hosting && (
          <div class="row">
            <ActButton action={{ do: "abandon" }}>Back to lobby</ActButton>
            <ActButton look="primary" action={{ do: "deal" }}>Rematch</ActButton>
          </div>
        )}
      </footer>
      {menuOpen && (
        <Sheet title="Menu" onClose={closeMenu}>
          <DeviceOptions onClose={closeMenu} />
        </Sheet>
      )}
    </div>
  );
}
