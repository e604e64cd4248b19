/** What the server makes of own cards. The client holds none of their rules. */

import { useEffect, useState } from "preact/hooks";
import { explain, RefusedError, request } from "../../../platform/api.ts";
import type { CardCheck, CardDraft } from "../../../protocol.gen.ts";

const RETRY_MS = 2_000;
const TOO_MANY_REQUESTS = 429;

/** Whether asking again would be of no use. */
export const isFinal = (error: unknown) =>
  error instanceof RefusedError && error.status < TOO_MANY_REQUESTS;

export const checkCard = (body: CardDraft) => request<CardCheck>("cards/check", { body });

/**
 * The answer to the latest `question` that has one. It keeps asking while the server is out of
 * reach, and meanwhile says what the `trouble` is.
 */
export function useAnswer<T>(question: unknown, ask: () => Promise<T>, pause = 0) {
  const key = JSON.stringify(question);
  const [state, setState] = useState<{ answer?: T; trouble?: string }>({});
  useEffect(() => {
    let wanted = true;
    let timer = setTimeout(attempt, state.answer ? pause : 0);
    async function attempt() {
      try {
        const answer = await ask();
        if (wanted) setState({ answer });
      } catch (error) {
        if (!wanted) return;
        setState((state) => ({ ...state, trouble: explain(error) }));
        if (!isFinal(error)) timer = setTimeout(attempt, RETRY_MS);
      }
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return state;
}
