import { useReducer, useRef } from "preact/hooks";
import { useParty } from "../../platform/party.ts";
import type { OwnCard } from "../../protocol.gen.ts";
import { type Draft, sameChoice, spelledOut, withDefinitions } from "./choice.ts";
import { distinct } from "./definitions/ownCard.ts";
import { savedCards, useSavedCards } from "./definitions/savedCards.ts";

export interface Editor {
  draft: Draft;
  /** Those that the deck has or had, and those on this device. The deck's version comes first. */
  ownCards: OwnCard[];
  edit(change: (draft: Draft) => Draft): void;
  undo(): void;
  canUndo: boolean;
}

/** Each edit builds on the one before, even if the server has yet to answer that. */
export function useEditor(): Editor {
  const { view, act } = useParty();
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);
  const confirmed = spelledOut(view.plan.choice);
  const state = useRef({ draft: confirmed, ahead: false, unanswered: 0, past: [] as Draft[] })
    .current;

  // Over plain HTTP, an answer can arrive before the view that shows it.
  if (!state.unanswered && sameChoice(state.draft, confirmed)) state.ahead = false;
  if (!state.ahead) state.draft = confirmed;

  // A card that came with a playset can be put back after it is taken out.
  const received = useRef(new Map<string, OwnCard>()).current;
  const saved = useSavedCards();
  for (const card of state.draft.own_cards) received.set(card.id, card);
  for (const { id } of saved) received.delete(id);
  const known = () => distinct([...state.draft.own_cards, ...savedCards(), ...received.values()]);

  async function send(draft: Draft) {
    Object.assign(state, { draft, ahead: true, unanswered: state.unanswered + 1 });
    redraw();
    const done = await act({ do: "choose", choice: draft });
    if (!--state.unanswered && !done) state.ahead = false;
    redraw();
  }

  function edit(change: (draft: Draft) => Draft) {
    const changed = withDefinitions(change(state.draft), known());
    if (sameChoice(changed, state.draft)) return;
    state.past.push(state.draft);
    send(changed);
  }

  function undo() {
    const earlier = state.past.pop();
    if (earlier) send(earlier);
  }

  return { draft: state.draft, ownCards: known(), edit, undo, canUndo: state.past.length > 0 };
}
