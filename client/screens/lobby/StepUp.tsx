import * as say from "words";
import { ActButton } from "../../components/Button.tsx";
import { useParty } from "../../platform/party.ts";

/** It only chooses the deck, for a host who has more to do before the deal. */
export function StepUpButton({ look }: { look?: "primary" }) {
  const { step_up } = useParty().view.can;
  return (
    <ActButton look={look} why={step_up?.why} action={{ do: "step_up" }}>
      {say.next_game_step_up}
    </ActButton>
  );
}

/** In the lobby between games: how the deck was fitted, and what a step would add. */
export function DeckNews() {
  const { plan: { fitted }, can } = useParty().view;
  const step = can.step_up?.note;
  return (
    <>
      {fitted && <p class="memo" role="status">{fitted}</p>}
      {step && <StepUpButton />}
      {step && <p class="hint">{step}</p>}
    </>
  );
}
