import { useLayoutEffect, useRef } from "preact/hooks";
import * as say from "words";
import { useParty } from "../../platform/party.ts";
import { CoachBand } from "./CoachBand.tsx";
import { Farewell } from "./Farewell.tsx";
import { doneIn, nextOf, type Tip, useSchooling } from "./lessons.ts";
import { schoolingIn } from "./schooling.ts";
import { LESSONS, tipFor } from "./tips.ts";

const LAST_TIP: Tip = { text: say.coach_farewell };

export function Coach() {
  const { view } = useParty();
  const { game } = view;
  const stored = schoolingIn(view.party.code);
  const { schooling, putOff } = useSchooling(stored, doneIn(LESSONS, view));
  const pending = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (game?.phase === "round" && view.hand && schooling) {
      pending.current = nextOf(LESSONS, view, schooling)?.lesson;
    } else if (pending.current) {
      putOff(pending.current);
      pending.current = undefined;
    }
  });
  if (!schooling || !game) return null;
  const graduated = schooling.done.includes("Recap");
  if (graduated && !game.verdict) return null;
  const tip = graduated ? LAST_TIP : tipFor(view, game, schooling);
  return (
    <CoachBand tip={tip} dismiss={say.coach_dismiss} onDismiss={() => stored.set(null)}>
      {graduated && <Farewell />}
    </CoachBand>
  );
}
