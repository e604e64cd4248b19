import * as say from "words";
import { useParty } from "../../platform/party.ts";
import type { EveningView, Placing } from "../../protocol.gen.ts";
import { ranked } from "./rank.ts";

const PODIUM = 10;

export function Score({ evening }: { evening: EveningView }) {
  const { view: { table }, me } = useParty();
  const { standings } = evening;
  const most = standings[0]?.wins || 1;
  const row = ({ player, name, rank, wins, games, left = false }: Placing) => (
    <li
      key={player}
      class={player === me && !table ? "mine" : ""}
      style={{ "--share": wins / most }}
    >
      <span class="rank">{ranked(rank)}</span>
      <span class="who">
        <bdi>{name}</bdi>{" "}
        {(left || games < evening.games.length) && (
          <small>{say.evening_screen_part({ games, left })}</small>
        )}
      </span>
      <b>{say.recap_screen_wins({ wins })}</b>
    </li>
  );
  return (
    <section class="stack score" aria-labelledby="score-title">
      <h3 id="score-title">{say.recap_screen_score}</h3>
      <ol>{standings.slice(0, PODIUM).map(row)}</ol>
      {standings.length > PODIUM && (
        <details>
          <summary>{say.recap_screen_more({ players: standings.length - PODIUM })}</summary>
          <ol>{standings.slice(PODIUM).map(row)}</ol>
        </details>
      )}
    </section>
  );
}
