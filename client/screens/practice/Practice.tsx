import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Sheet.tsx";
import type { Action } from "../../platform/api.ts";
import { lookedAt } from "../../platform/attention.ts";
import { PartyContext, useParty } from "../../platform/party.ts";
import "../../styles/game.css";
import "../../styles/practice.css";
import { CoachBand } from "../demo/CoachBand.tsx";
import type { Tip } from "../demo/lessons.ts";
import { useAwaiting } from "../game/awaiting.ts";
import { Dock } from "../game/Dock.tsx";
import { useDraft } from "../game/draft.ts";
import { useUnread } from "../game/inbox.ts";
import { HeldAnswer, Prompt, RoomBar, Roster } from "../game/lazy.ts";
import { practising } from "../lesson/buttons.tsx";
import {
  after,
  answered,
  canRehearse,
  onward,
  opening,
  type Step,
  stepsFor,
  viewOf,
} from "./rehearsal.ts";

const THINKING_MS = 700;

const TIPS: Record<Step, Tip> = {
  card: { text: say.practice_card, at: "card" },
  ask: { text: say.practice_ask, at: "names" },
  accept: { text: say.practice_accept, at: "prompt" },
  vote: { text: say.practice_vote, at: "names" },
  send: { text: say.practice_send, at: "ticks" },
  done: { text: say.practice_done },
};

/** For whoever asked by taps, or let go too soon: the share is made, but not yet seen. */
const LOOK: Tip = { text: say.practice_look, at: "prompt" };

const stop = () => practising.set(false);

function Stage({ step, onShareSeen }: { step: Step; onShareSeen(): void }) {
  const { view } = useParty();
  const [game, room, hand] = [view.game!, view.room!, view.hand!];
  const draft = useDraft();
  const unread = useUnread(hand, game);
  const awaiting = useAwaiting(unread);
  const [peeked, setPeeked] = useState(false);
  const noticing = { ...unread, peeked: () => (setPeeked(true), unread.peeked()) };
  const seen = unread.newest > 0 && !awaiting.held && (peeked || !unread.notes.length);
  useEffect(() => void (seen && step === "ask" && onShareSeen()), [seen, step]);
  const unseen = step === "ask" && unread.newest > 0 && !awaiting.held;
  return (
    <>
      <CoachBand tip={unseen ? LOOK : TIPS[step]} dismiss={say.practice_stop} onDismiss={stop} />
      <div class={`play-screen room-${room.name}`}>
        <RoomBar game={game} room={room} draft={draft} />
        <div class="play-body scrolls" tabIndex={0} role="group" aria-label={say.game_players}>
          <Roster game={game} room={room} draft={draft} awaiting={awaiting} />
        </div>
        <div class="thumb-zone">
          {step === "done"
            ? <Button look="primary" onClick={stop}>{say.practice_finish}</Button>
            : (
              <Prompt game={game} draft={draft} unread={noticing} awaiting={awaiting}>
                {say.practice_only({
                  step: stepsFor(view).indexOf(step) + 1,
                  steps: stepsFor(view).length,
                })}
              </Prompt>
            )}
          <Dock hand={hand} />
        </div>
        <HeldAnswer awaiting={awaiting} unread={noticing} />
      </div>
    </>
  );
}

/** The game's own controls, in a party that exists only on this phone. */
export function Practice() {
  const { view: real, cards } = useParty();
  const [take] = useState(Date.now);
  const [scene, setScene] = useState(opening(real.me.id!));
  const finish = (step: Step) => setScene((now) => now.step === step ? onward(now, real) : now);
  useLayoutEffect(() => lookedAt.watch(() => lookedAt.value === "My card" && finish("card")), []);
  useEffect(() => {
    if (!scene.asking) return;
    const timer = setTimeout(() => setScene(answered), THINKING_MS);
    return () => clearTimeout(timer);
  }, [scene.asking]);
  function act(action: Action) {
    setScene((now) => after(now, action) ?? now);
    return Promise.resolve(!!after(scene, action));
  }
  if (!canRehearse(real, cards)) return null;
  const view = viewOf(scene, real, cards, take);
  return (
    <Dialog class="full-screen practice" onClose={stop}>
      {(titleId) => (
        <PartyContext.Provider value={{ view, cards, act, live: true }}>
          <h2 id={titleId} class="spoken">{say.practice_title}</h2>
          <Stage step={scene.step} onShareSeen={() => finish("ask")} />
        </PartyContext.Provider>
      )}
    </Dialog>
  );
}
