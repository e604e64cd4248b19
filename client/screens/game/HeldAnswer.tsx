import { useLayoutEffect, useRef } from "preact/hooks";
import { Peek } from "../../components/Peek.tsx";
import { numbered, useParty } from "../../platform/party.ts";
import type { Awaiting } from "./awaiting.ts";
import type { Unread } from "./inbox.ts";
import { Learned } from "./Learned.tsx";

const READ_AFTER_MS = 700;

/** Only the share that the finger waits for uncovers anything. */
export function HeldAnswer({ awaiting: { held }, unread }: { awaiting: Awaiting; unread: Unread }) {
  const notes = numbered(useParty().view.hand?.notes ?? {});
  const answered = !!held && unread.notes.length > 0 &&
    notes.some(([id, { kind, player }]) =>
      id > held.since && kind === "shared" && player === held.player
    );
  useLayoutEffect(() => {
    if (answered) unread.peeked();
  }, [answered, unread.newest]);
  // An answer that only flashed by stays on offer.
  const latest = useRef(unread);
  latest.current = unread;
  useLayoutEffect(() => {
    if (!answered) return;
    const since = performance.now();
    return () => void (performance.now() - since > READ_AFTER_MS && latest.current.dismiss());
  }, [answered]);
  return <Peek fingerY={held?.fingerY ?? 0}>{answered && <Learned notes={unread.notes} />}</Peek>;
}
