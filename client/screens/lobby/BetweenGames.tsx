import { lazy } from "../../platform/lazy.tsx";
import { useParty } from "../../platform/party.ts";

const DeckNews = lazy(async () => (await import("./sheets.ts")).DeckNews);

export function BetweenGames() {
  const { plan, can } = useParty().view;
  return plan.fitted || can.step_up ? <DeckNews /> : null;
}
