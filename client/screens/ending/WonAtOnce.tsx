import { useEffect } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Emblem } from "../../components/Card.tsx";
import { useParty } from "../../platform/party.ts";
import { ringBell } from "../../platform/sound.ts";
import type { Verdict } from "../../protocol.gen.ts";

const SHOWN_FOR_MS = 4_000;

/** In place of the boom. Both rooms are in full talk, so the bell stops them. */
export function WonAtOnce({ verdict, onDone }: { verdict: Verdict; onDone(): void }) {
  const card = useParty().cards[verdict.alone!];
  useEffect(() => {
    ringBell();
    const timer = setTimeout(onDone, SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <main class="poster boom at-once">
      {card && <Emblem card={card} />}
      <h1 aria-live="assertive">{say.boom_stop}</h1>
      <p class="tagline">{say.boom_won_at_once}</p>
      <Button look="quiet" onClick={onDone}>{say.boom_skip}</Button>
    </main>
  );
}
