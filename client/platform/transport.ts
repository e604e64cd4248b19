import type {
  Act,
  Bye,
  Done,
  Patch,
  Pending,
  Refused,
  Signal,
  Signalled,
  Whole,
} from "../protocol.gen.ts";

export const HEARTBEAT_MS = 8_000;
export const QUICK_SAMPLES = 4;

export type Incoming = Whole | Patch | Done | Refused | Pending | Bye | Signalled;

export interface Listener {
  code: string;
  token: string;
  receive(message: Incoming): void;
  lost(): void;
}

/** One attempt to reach a party. It delivers no view before the server's time is known. */
export interface Transport {
  send(act: Act): void;
  /** Only a socket carries these. */
  signal?(signal: Signal): void;
  close(): void;
}
