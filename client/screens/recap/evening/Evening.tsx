import { mdiChevronRight, mdiTrophy } from "@mdi/js";
import * as say from "words";
import { Icon } from "../../../components/Icon.tsx";
import { SYMBOLS } from "../../../components/Marks.tsx";
import type { EveningView, GameSummary } from "../../../protocol.gen.ts";
import "../../../styles/evening.css";
import { LookingBack, RunningGame } from "../LookingBack.tsx";
import { Head, Waiting } from "../Recap.tsx";
import { Score } from "../Score.tsx";
import { colourOf, teamScore, turnout, useEvening, whenItWas, whoLeads } from "./evening.ts";
import { SavePicture } from "./SavePicture.tsx";

interface Props {
  onRecap(game: number): void;
  onClose(): void;
}

function GameRow({ game, place, onOpen }: { game: GameSummary; place: number; onOpen(): void }) {
  const colour = colourOf(game);
  const label = (
    <>
      <Icon path={SYMBOLS[colour]} />
      <span>
        <small>{say.evening_screen_game({ number: place })}</small> <b>{game.title}</b>
      </span>
    </>
  );
  return (
    <li class={colour}>
      {game.recap
        ? (
          <button type="button" class="onward" onClick={onOpen}>
            {label}
            <Icon path={mdiChevronRight} />
          </button>
        )
        : <div>{label}</div>}
    </li>
  );
}

function Page({ evening, onRecap }: { evening: EveningView } & Pick<Props, "onRecap">) {
  const { games, standings, moments } = evening;
  return (
    <div class="scrolls">
      <div class="evening-page">
        <div class="evening-top">
          <Icon path={mdiTrophy} />
          <p>
            <b>{whoLeads(evening)}</b> <span>{teamScore(evening)}</span>
          </p>
        </div>
        <section class="stack">
          <h3>{say.evening_screen_games}</h3>
          <ol class="evening-games">
            {games.map((game, i) => (
              <GameRow
                key={game.number}
                game={game}
                place={i + 1}
                onOpen={() => onRecap(game.number)}
              />
            ))}
          </ol>
        </section>
        {standings.length
          ? <Score evening={evening} />
          : <p class="hint">{say.evening_screen_no_names}</p>}
        {moments.length > 0 && (
          <section class="stack">
            <h3>{say.evening_screen_moments}</h3>
            <ul class="evening-moments">
              {moments.map((moment, i) => (
                <li key={i} class="caption">
                  <small>{whenItWas(moment)}</small> {moment.text}
                </li>
              ))}
            </ul>
          </section>
        )}
        <SavePicture evening={evening} />
      </div>
    </div>
  );
}

export function Evening({ onRecap, onClose }: Props) {
  const { evening, failure, retry } = useEvening();
  return (
    <LookingBack class="recap evening" onClose={onClose}>
      {(titleId) => (
        <>
          <Head id={titleId} note={evening && turnout(evening)} onClose={onClose}>
            {say.evening_screen_title}
          </Head>
          <RunningGame />
          {evening
            ? <Page evening={evening} onRecap={onRecap} />
            : <Waiting failure={failure} onRetry={retry} />}
        </>
      )}
    </LookingBack>
  );
}
