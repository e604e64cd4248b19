import type { ComponentChildren } from "preact";
import * as say from "words";
import "../../styles/next-game.css";
import { ActButton, Button } from "../../components/Button.tsx";
import { News } from "../../components/News.tsx";
import { useParty } from "../../platform/party.ts";
import { builderWanted } from "../builder/builderWanted.ts";
import { DealButton } from "./DealButton.tsx";
import { StepUpButton } from "./StepUp.tsx";

/** The foot of the results, for whoever may deal. `children` join the lesser buttons. */
export function NextGame({ children }: { children?: ComponentChildren }) {
  const { view: { party, can }, act, hosting } = useParty();
  const paper = party.mode === "timer";
  async function openBuilder() {
    builderWanted.set(true);
    if (!await act({ do: "abandon" })) builderWanted.set(false);
  }
  return (
    <footer class="page-foot next-game">
      <div
        class="next-game-notes scrolls"
        tabIndex={0}
        role="group"
        aria-label={say.next_game_title}
      >
        {can.deal?.note && <p class="fitted">{can.deal.note}</p>}
        <News>{can.step_up?.why ?? can.step_up?.note}</News>
      </div>
      <div class="next-game-buttons">
        {paper
          ? <ActButton action={{ do: "deal" }}>{say.next_game_same}</ActButton>
          : <DealButton look="plain">{say.next_game_same}</DealButton>}
        {paper
          ? <StepUpButton look="primary" />
          : <DealButton stepUp>{say.next_game_step_up}</DealButton>}
        <ActButton look="quiet" action={{ do: "abandon" }}>
          {paper ? say.timer_only_back : say.results_back_to_lobby}
        </ActButton>
        {hosting && <Button look="quiet" onClick={openBuilder}>{say.builder_title}</Button>}
        {children}
      </div>
    </footer>
  );
}
