import { fetchTime, pollView, postAct, RefusedError } from "./api.ts";
import { sampleServerTime } from "./clock.ts";
import type { Incoming, Listener, Transport } from "./transport.ts";

const CLOCK_SAMPLES = 3;

/** Carries a game over plain HTTP, for browsers and networks that open no WebSocket. */
export function openPolling({ code, token, receive, lost }: Listener): Transport {
  const controller = new AbortController();
  const { signal } = controller;
  let sending = Promise.resolve();

  function deliver(message: Incoming) {
    if (!signal.aborted) receive(message);
  }

  function fail(error: unknown) {
    if (error instanceof RefusedError && error.status === 404) {
      deliver({ ...error.refusal, t: "bye" });
    } else if (!signal.aborted) lost();
  }

  async function follow() {
    for (let sample = 0; sample < CLOCK_SAMPLES; sample++) {
      const sentAt = Date.now();
      sampleServerTime(sentAt, (await fetchTime(signal)).now);
    }
    let known = "";
    while (!signal.aborted) {
      const whole = await pollView(code, token, known, signal);
      known = whole.digest ?? "";
      deliver(whole);
    }
  }

  follow().catch(fail);
  return {
    send(act) {
      // One at a time, so that taps arrive in the order in which they were made.
      sending = sending.then(async () => {
        if (!signal.aborted) deliver(await postAct(code, token, act));
      }).catch(fail);
    },
    close: () => controller.abort(),
  };
}
