import * as say from "words";
import type { Act, Done, Pending, Refused, Signalled, View } from "../protocol.gen.ts";
import { type Action, newAct } from "./api.ts";
import { Cell } from "./cell.ts";
import { steadyNow } from "./clock.ts";
import { notify } from "./notice.ts";
import { mergePatch } from "./patch.ts";
import { openPolling } from "./polling.ts";
import { openOnDevice } from "./site/transport.ts";
import { openSocket } from "./socket.ts";
import type { Incoming, Transport } from "./transport.ts";

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3_000;
const TRIES_FOR_A_PROVEN_SOCKET = 3;
const OVERDUE_MS = 1_000;

/** Unless it is `live`, the view may be stale. `ended` says why there will be no other. */
export interface Standing {
  view?: View;
  live: boolean;
  ended?: string;
}

/** Those that have been started, and not stopped. */
export const connections = new Cell<Connection[]>([]);

const alike = (a: Act, b: Act) =>
  JSON.stringify([a.action, a.at]) === JSON.stringify([b.action, b.at]);

interface Tap {
  act: Act;
  madeAt: number;
  answer: Promise<boolean>;
  settle(done: boolean): void;
}

/**
 * Keeps one party's view current, and sends each action until it is answered. The next one waits
 * for that, since a tap that is sent again must not land after a later one.
 */
export class Connection {
  readonly standing = new Cell<Standing>({ live: false });
  #unanswered: Tap[] = [];
  #retry?: ReturnType<typeof setTimeout>;
  #resend?: ReturnType<typeof setTimeout>;
  #failures = 0;
  #polling = false;
  #socketHasWorked = false;
  /** Turned off once the player has put the phone in other hands. */
  tellsRefusals = true;
  transport?: Transport;
  onSignal?: (signal: Signalled) => void;

  constructor(readonly code: string, readonly token: string) {}

  /** Connects, and returns the function that disconnects. */
  start(): () => void {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const wake = () => {
      if (document.hidden || this.standing.value.ended) return;
      this.#failures = 0;
      this.#polling &&= !this.#socketHasWorked;
      this.#connect();
    };
    document.addEventListener("visibilitychange", wake, options);
    addEventListener("online", wake, options);
    addEventListener("pageshow", (event) => event.persisted && wake(), options);
    this.#connect();
    connections.set([...connections.value, this]);
    return () => {
      connections.set(connections.value.filter((other) => other !== this));
      listening.abort();
      this.#hangUp();
    };
  }

  /** Resolves to whether the action was done. A refusal is shown to the player. */
  act = (action: Action): Promise<boolean> => {
    notify("");
    const { view } = this.standing.value;
    const act = newAct(action, [view?.party.game ?? 0, view?.game?.round ?? 0]);
    const last = this.#unanswered.at(-1);
    // Whoever taps again because nothing happened wants it to happen once.
    if (last && steadyNow() - last.madeAt > OVERDUE_MS && alike(last.act, act)) return last.answer;
    let settle!: Tap["settle"];
    const answer = new Promise<boolean>((resolve) => settle = resolve);
    this.#unanswered.push({ act, madeAt: steadyNow(), answer, settle });
    if (!last || this.#resend) this.#sendOldest();
    return answer;
  };

  #connect() {
    this.#hangUp();
    this.transport = (ON_SITE ? openOnDevice : this.#polling ? openPolling : openSocket)({
      code: this.code,
      token: this.token,
      receive: (message) => this.#receive(message),
      lost: () => this.#tryAgain(),
    });
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#cancelResend();
    this.transport?.close();
    this.transport = undefined;
    this.standing.set({ ...this.standing.value, live: false });
  }

  #tryAgain() {
    this.#hangUp();
    this.#failures++;
    const doubtSocket = !this.#socketHasWorked || this.#failures > TRIES_FOR_A_PROVEN_SOCKET;
    this.#polling = !this.#polling && doubtSocket;
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (this.#failures - 1));
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
  }

  #receive(message: Incoming) {
    const { view, live } = this.standing.value;
    switch (message.t) {
      case "view":
        this.#failures = 0;
        this.#socketHasWorked ||= !this.#polling;
        this.standing.set({ view: message.view, live: true });
        if (!live) this.#sendOldest();
        break;
      case "patch":
        this.standing.set({ view: mergePatch(view, message.view), live });
        break;
      case "done":
      case "pending":
      case "refused":
        this.#answered(message);
        break;
      case "signalled":
        this.onSignal?.(message);
        break;
      case "bye":
        this.#hangUp();
        this.standing.set({ live: false, ended: message.reason });
    }
  }

  #answered(answer: Done | Pending | Refused) {
    const [tap] = this.#unanswered;
    // A refusal has no id if the server could not read that far.
    if (!tap || (answer.id ?? tap.act.id) !== tap.act.id) return;
    // Even after `store_failed`, an earlier sending, perhaps to another server, may have been stored.
    if (answer.t === "pending" || (answer.t === "refused" && answer.code === "store_failed")) {
      notify(ON_SITE ? say.site_storage_full : say.common_cannot_save);
      this.#resend ??= setTimeout(() => this.#sendOldest(), LONGEST_RETRY_MS);
      return;
    }
    if (answer.t === "refused" && this.tellsRefusals) notify(answer.reason);
    this.#unanswered.shift();
    tap.settle(answer.t === "done");
    this.#sendOldest();
  }

  #sendOldest() {
    this.#cancelResend();
    const [tap] = this.#unanswered;
    if (tap && this.standing.value.live) this.transport?.send(tap.act);
  }

  #cancelResend() {
    clearTimeout(this.#resend);
    this.#resend = undefined;
  }
}
