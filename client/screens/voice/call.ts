import * as say from "words";
import { request } from "../../platform/api.ts";
import { Cell } from "../../platform/cell.ts";
import { type Connection, connections } from "../../platform/connection.ts";
import { tokenFor } from "../../platform/identity.ts";
import { notify } from "../../platform/notice.ts";
import { deviceStorage, tabStorage } from "../../platform/storage.ts";
import type { VoiceAccess } from "../../protocol.gen.ts";
import { Loudspeakers } from "./loudspeakers.ts";
import { Mesh } from "./mesh.ts";
import { Microphone } from "./microphone.ts";
import { Signals } from "./signals.ts";
import { wishIn } from "./wish.ts";

const LISTEN_EVERY_MS = 120;
const TEND_EVERY_MS = 1_000;
const RENEW_ACCESS_MS = 20 * 60_000;
const SPEECH = 0.015;
const PAUSE_IN_SPEECH_MS = 700;

let current: Call | undefined;

/**
 * This device's part in a party's voice. It follows the seat's own connection, and not what is on
 * the screen, so it goes on while the phone is lent and in a tab that draws nothing.
 */
export class Call {
  readonly pushToTalk = deviceStorage.cell("push-to-talk", false);
  readonly pushed = new Cell(false);
  /** During a sound check nobody else hears the microphone. */
  readonly checking = new Cell(false);
  readonly speaking = new Cell<number[]>([]);
  readonly muted: Cell<boolean>;
  readonly volumes: Cell<Record<number, number>>;
  readonly microphone: Microphone;
  readonly loudspeakers: Loudspeakers;
  readonly mesh: Mesh;
  #context = new AudioContext();
  #signals: Signals;
  #ending = new AbortController();
  #live = false;
  #renewAccessAt = 0;
  #spokeAt = new Map<number, number>();

  /** The call that this tab is in, which is joined if need be. */
  static in(code: string): Call | undefined {
    const token = tokenFor(code);
    const connection = connections.value.find((each) => each.token === token);
    const { me, voice } = connection?.standing.value.view ?? {};
    if (!current && connection && voice && wishIn(code).value) {
      current = new Call(connection, me!.id!);
      current.#start();
    }
    return current;
  }

  private constructor(private connection: Connection, private me: number) {
    this.muted = tabStorage.cell(`voice-muted.${connection.code}`, false);
    this.volumes = tabStorage.cell(`voice-volumes.${connection.code}`, {});
    this.microphone = new Microphone(this.#context);
    this.loudspeakers = new Loudspeakers(this.#context, this.volumes);
    this.mesh = new Mesh({
      me,
      loudspeakers: this.loudspeakers,
      send: (data, to) => this.#signals.send(data, to),
      displaced: () => {
        this.leave();
        notify(say.call_in_another_tab);
      },
    });
    this.#signals = new Signals(
      connection,
      (signal) => this.mesh.receive(signal),
      () => this.mesh.greet(),
    );
  }

  /** With a microphone, which may be named, or with null only to listen. */
  talkThrough(deviceId?: string | null): void {
    wishIn(this.connection.code).set(deviceId === null ? "listen" : "talk");
    if (deviceId === null) this.microphone.close();
    else this.microphone.open(deviceId);
  }

  leave(): void {
    if (this.#ending.signal.aborted) return;
    current = undefined;
    this.mesh.leave();
    this.#ending.abort();
    this.#signals.close();
    this.microphone.close();
    this.#context.close();
    wishIn(this.connection.code).set(null);
  }

  #start() {
    const { connection, microphone, loudspeakers, mesh } = this, { signal } = this.#ending;
    const switches = [this.muted, this.pushToTalk, this.pushed, this.checking, microphone.state];
    const timers = [
      setInterval(() => this.#listen(), LISTEN_EVERY_MS),
      setInterval(() => this.#tend(), TEND_EVERY_MS),
    ];
    const undoings = [
      connection.standing.watch(() => this.#follow()),
      connections.watch(() => connections.value.includes(connection) || this.leave()),
      this.volumes.watch(loudspeakers.followVolumes),
      microphone.state.watch(() => mesh.send(microphone.track)),
      microphone.state.watch(loudspeakers.resume),
      ...switches.map((cell) => cell.watch(() => this.#gate())),
      () => timers.forEach(clearInterval),
    ];
    signal.addEventListener("abort", () => undoings.forEach((undo) => undo()));
    const listen = (type: string, listener: () => void) => {
      addEventListener(type, listener, { capture: true });
      undoings.push(() => removeEventListener(type, listener, { capture: true }));
    };
    for (const type of ["click", "keyup", "visibilitychange"]) listen(type, loudspeakers.resume);
    listen("pagehide", () => mesh.leave());
    if (wishIn(connection.code).value === "talk") microphone.open();
    this.#follow();
    this.#tend();
  }

  #follow() {
    const { view, live } = this.connection.standing.value;
    if (!view?.voice || view.me.id !== this.me) return this.leave();
    const back = live && !this.#live;
    this.#live = live;
    this.mesh.follow(view.voice.circle);
    this.#gate();
    if (back) this.#signals.open();
    // A server that was restarted may have been given another relay.
    if (!live) this.#renewAccessAt = 0;
  }

  /** Out of touch with the server, this device cannot know who has left the room. */
  #gate() {
    const wanted = this.pushToTalk.value ? this.pushed.value : !this.muted.value;
    const { track } = this.microphone;
    if (track) track.enabled = wanted && this.#live && !this.checking.value;
  }

  #tend() {
    this.mesh.tend();
    if (this.#live && performance.now() >= this.#renewAccessAt) this.#renewAccess();
  }

  async #renewAccess() {
    const { code, token } = this.connection;
    this.#renewAccessAt = performance.now() + RENEW_ACCESS_MS;
    try {
      const access = await request<VoiceAccess>(`parties/${code}/voice`, { token });
      this.mesh.configuration = {
        iceServers: [...access.ice_servers],
        iceTransportPolicy: access.relay_only ? "relay" : "all",
      };
      this.mesh.greet();
    } catch {
      this.#renewAccessAt = 0;
    }
  }

  #listen() {
    const now = performance.now(), { microphone } = this;
    const inACall = !this.connection.standing.value.view?.voice?.why_not;
    const own = inACall && microphone.track?.enabled ? microphone.loudness() : 0;
    const levels = [...this.mesh.loudness(), [this.me, own]];
    for (const [id, level] of levels) if (level > SPEECH) this.#spokeAt.set(id, now);
    const speaking = levels.map(([id]) => id)
      .filter((id) => now - (this.#spokeAt.get(id) ?? -Infinity) < PAUSE_IN_SPEECH_MS);
    if (`${speaking}` !== `${this.speaking.value}`) this.speaking.set(speaking);
  }
}
