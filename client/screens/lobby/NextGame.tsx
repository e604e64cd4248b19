import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as say from "words";
import "../../styles/next-game.css";
import { ActButton, Button } from "../../components/Button.tsx";
import { News } from "../../components/News.tsx";
import { useParty } from "../../platform/party.ts";
import { builderWanted } from "../builder/builderWanted.ts";
import { DealButton } from "./DealButton.tsx";
import { StepUpButton } from "./StepUp.tsx";

const MOST_OF_THE_SCREEN = 0.34;

/** Pins as much of the foot as leaves room for the results. The rest follows them on the page. */
function usePinning() {
  const foot = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = foot.current!;
    const parts = ["deals", "notes", "others"]
      .map((part) => element.querySelector<HTMLElement>(`.next-game-${part}`)!);
    function measure() {
      const [deals, notes, others] = parts.map((part) => part.offsetHeight);
      const spare = innerHeight * MOST_OF_THE_SCREEN - deals - notes;
      element.dataset.pinned = spare >= others ? "all" : spare >= 0 ? "choice" : "deals";
    }
    const watching = new ResizeObserver(measure);
    parts.forEach((part) => watching.observe(part));
    addEventListener("resize", measure);
    return () => {
      watching.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
  return foot;
}

/** The foot of the results, for whoever may deal. `children` join the lesser buttons. */
export function NextGame({ children }: { children?: ComponentChildren }) {
  const { view: { party, can }, act, hosting } = useParty();
  const foot = usePinning();
  const paper = party.mode === "timer";
  async function openBuilder() {
    builderWanted.set(true);
    if (!await act({ do: "abandon" })) builderWanted.set(false);
  }
  return (
    <footer class="page-foot next-game" ref={foot} aria-label={say.next_game_title}>
      <div class="next-game-choice">
        <div class="next-game-notes">
          {can.deal?.note && <p class="fitted">{can.deal.note}</p>}
          <News>{can.step_up?.why ?? can.step_up?.note}</News>
        </div>
        <div class="row next-game-deals">
          {paper
            ? <ActButton action={{ do: "deal" }}>{say.next_game_same}</ActButton>
            : <DealButton look="plain">{say.next_game_same}</DealButton>}
          {paper
            ? <StepUpButton look="primary" />
            : <DealButton stepUp>{say.next_game_step_up}</DealButton>}
        </div>
      </div>
      <div class="row next-game-others">
        <ActButton look="quiet" action={{ do: "abandon" }}>
          {paper ? say.timer_only_back : say.results_back_to_lobby}
        </ActButton>
        {hosting && <Button look="quiet" onClick={openBuilder}>{say.builder_title}</Button>}
        {children}
      </div>
    </footer>
  );
}
