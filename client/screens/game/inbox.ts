import { useEffect, useRef, useState } from "preact/hooks";
import { numbered } from "../../platform/party.ts";
import type { HandView, Note } from "../../protocol.gen.ts";

/** Those who ask to share, oldest first, so that a new request never replaces the one in view. */
export function useAskers(hand: HandView | undefined): number[] {
  const order = useRef<number[]>([]);
  const asking = numbered(hand?.asked_by ?? {}).map(([player]) => player);
  order.current = [
    ...new Set([...order.current.filter((player) => asking.includes(player)), ...asking]),
  ];
  return order.current;
}

export interface Unread {
  notes: Note[];
  peeked(): void;
  dismiss(): void;
}

/** Secret notes that are still news. Those peeked at give way to whatever happens next. */
export function useUnread(hand: HandView | undefined, bells: number): Unread {
  const secrets = numbered(hand?.notes ?? {}).filter(([, note]) => note.secret);
  const newest = secrets.at(-1)?.[0] ?? -1;
  const [dismissed, setDismissed] = useState(newest);
  const peeked = useRef(newest);
  useEffect(() => setDismissed((upTo) => Math.max(upTo, peeked.current)), [
    newest,
    bells,
    hand?.asking?.player,
  ]);
  return {
    notes: secrets.filter(([id]) => id > dismissed).map(([, note]) => note),
    peeked: () => peeked.current = newest,
    dismiss: () => setDismissed(newest),
  };
}
