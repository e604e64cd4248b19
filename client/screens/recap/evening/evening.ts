import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { explain, request } from "../../../platform/api.ts";
import { listing } from "../../../platform/language.ts";
import { numbered, useParty } from "../../../platform/party.ts";
import type { BestMoment, EveningView, GameSummary } from "../../../protocol.gen.ts";

const MOST_NAMED = 3;

/** The party's finished games, fetched again whenever there is another or a name changes. */
export function useEvening() {
  const { view: { party }, live } = useParty();
  const [evening, setEvening] = useState<EveningView>();
  const [failure, setFailure] = useState<string>();
  const [tries, setTries] = useState(0);
  const names = JSON.stringify(numbered(party.members).map(([id, { name }]) => [id, name]));
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    setFailure(undefined);
    request<EveningView>(`parties/${party.code}/evening`, { signal }).then(
      (answer) => signal.aborted || setEvening(answer),
      (error) => signal.aborted || setFailure(explain(error)),
    );
    return () => asking.abort();
  }, [party.finished, names, live, tries]);
  return { evening, failure, retry: () => setTries(tries + 1) };
}

export function turnout({ games, standings }: EveningView): string {
  return standings.length
    ? say.evening_screen_turnout({ games: games.length, players: standings.length })
    : say.evening_screen_played({ games: games.length });
}

export function teamScore({ games }: EveningView): string {
  const wins = (team: string) => games.filter((game) => game.winning_team === team).length;
  return say.evening_screen_teams({ blue: wins("blue"), red: wins("red") });
}

export function whoLeads({ standings }: EveningView): string | undefined {
  const top = standings.filter(({ rank, wins }) => rank === 1 && wins);
  const people = top.length;
  if (people > MOST_NAMED) return say.evening_screen_crowded_top({ people });
  const names = listing(top.map(({ name }) => name));
  return people ? say.evening_screen_top({ names, people }) : undefined;
}

export const whenItWas = ({ game }: BestMoment): string =>
  game ? say.evening_screen_game({ number: game }) : say.evening_screen_record;

export const colourOf = ({ winning_team }: GameSummary) =>
  winning_team === "neither" ? "grey" : winning_team;
