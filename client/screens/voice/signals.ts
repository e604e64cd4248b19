import { callApi, request } from "../../platform/api.ts";
import type { Connection } from "../../platform/connection.ts";
import type { Signal, Signalled } from "../../protocol.gen.ts";

const RETRY_MS = 1_000;

/** Signals go by the party's socket, or where there is none by plain HTTP. Any may be lost. */
export class Signals {
  #stream?: AbortController;
  #posted: Promise<unknown> = Promise.resolve();

  /** `reopened` is called whenever signals may have been missed. */
  constructor(
    private connection: Connection,
    private receive: (signal: Signalled) => void,
    private reopened: () => void,
  ) {
    connection.onSignal = receive;
  }

  /** For each time that the party's connection comes up. */
  open(): void {
    this.#stream?.abort();
    if (this.connection.transport?.signal) return this.reopened();
    this.#stream = new AbortController();
    this.#keepListening(this.#stream.signal);
  }

  send(data: string, to?: number): void {
    const { transport, standing, code, token } = this.connection;
    if (!standing.value.live) return;
    // A refusal with no id would be taken for the answer to a tap.
    const body: Signal = { t: "signal", id: "signal", data, to };
    if (transport?.signal) return transport.signal(body);
    const post = () => request(`parties/${code}/signal`, { token, body }).catch(() => {});
    this.#posted = this.#posted.then(post);
  }

  close(): void {
    this.#stream?.abort();
    if (this.connection.onSignal === this.receive) this.connection.onSignal = undefined;
  }

  async #keepListening(signal: AbortSignal) {
    while (!signal.aborted) {
      await this.#listen(signal).catch(() => new Promise((done) => setTimeout(done, RETRY_MS)));
    }
  }

  async #listen(signal: AbortSignal) {
    const { code, token } = this.connection;
    const headers = { Authorization: `Bearer ${token}` };
    const response = await callApi(`parties/${code}/signals`, { headers, signal });
    if (!response.ok) throw new Error(response.statusText);
    const reader = response.body!.getReader(), decoder = new TextDecoder();
    let unfinished = "";
    for (let read; !(read = await reader.read()).done;) {
      const events = (unfinished + decoder.decode(read.value, { stream: true })).split("\n\n");
      unfinished = events.pop()!;
      for (const event of events) {
        if (event.startsWith("data: ")) this.receive(JSON.parse(event.slice("data: ".length)));
        else this.reopened();
      }
    }
  }
}
