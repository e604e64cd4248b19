import { Cell } from "../../platform/cell.ts";
import { randomId } from "../../platform/identity.ts";
import type { Signalled } from "../../protocol.gen.ts";
import { type Description, Link } from "./link.ts";
import type { Loudspeakers } from "./loudspeakers.ts";

const HELLO_EVERY_MS = 4_000;
const UNREACHABLE_AFTER_MS = 12_000;
const GONE_AFTER_MS = 14_000;
const PATIENCE_MS = { forNew: 30_000, forBroken: 5_000 };

export type Reach = "connected" | "connecting" | "unreachable";

/** A `hello` holds no address, and lists its sender's links by player. */
type Word =
  | { say: "hello"; links: Record<number, string | undefined> }
  | { say: "description" } & Description
  | { say: "bye" };

interface Peer {
  mark: string;
  /** When their tab joined, by its own clock. */
  since: number;
  heardAt: number;
  connectedAt: number;
  link?: Link;
  linkedAt: number;
}

interface Owner {
  me: number;
  loudspeakers: Loudspeakers;
  send(data: string, to?: number): void;
  /** A newer tab of this seat has joined. */
  displaced(): void;
}

/** A link to each member of the circle who has joined. Of two players, the lower number offers. */
export class Mesh {
  readonly people = new Cell<Record<number, Reach>>({});
  /** No link is made without it, since it may forbid direct ones. */
  configuration?: RTCConfiguration;
  #peers = new Map<number, Peer>();
  #circle: Record<number, string> = {};
  #since = Date.now();
  #greetedAt = 0;
  #track: MediaStreamTrack | null = null;

  constructor(private owner: Owner) {}

  /** Hangs up on whoever is not in the circle. That is all that keeps them from listening on. */
  follow(circle: Record<number, string>): void {
    const grown = Object.entries(circle).some(([id, mark]) => this.#circle[Number(id)] !== mark);
    this.#circle = circle;
    for (const [id, peer] of this.#peers) if (circle[id] !== peer.mark) this.#forget(id);
    if (grown) this.greet();
    this.#report();
  }

  send(track: MediaStreamTrack | null): void {
    this.#track = track;
    for (const { link } of this.#peers.values()) link?.send(track);
  }

  greet(to?: number): void {
    if (!this.configuration || !(this.owner.me in this.#circle)) return;
    if (to === undefined) this.#greetedAt = performance.now();
    const links = Object.fromEntries([...this.#peers].map(([id, { link }]) => [id, link?.id]));
    this.#say({ say: "hello", links }, to);
  }

  receive({ by, mark, data }: Signalled): void {
    if (this.#circle[by] !== mark || !this.configuration) return;
    try {
      const { since, ...word } = JSON.parse(data);
      if (by !== this.owner.me) this.#hear(by, mark, since, word);
      else if (since > this.#since) return this.owner.displaced();
    } catch {
      // What another browser sends may be anything.
    }
    this.#report();
  }

  /** For every second. It makes up for lost signals, and replaces links that do not work. */
  tend(): void {
    const now = performance.now();
    for (const [id, peer] of this.#peers) {
      if (peer.link?.connected) {
        peer.connectedAt = peer.heardAt = now;
        continue;
      }
      const overdue = peer.connectedAt > peer.linkedAt
        ? now - peer.connectedAt > PATIENCE_MS.forBroken
        : now - peer.linkedAt > PATIENCE_MS.forNew;
      if (now - peer.heardAt > GONE_AFTER_MS) this.#forget(id);
      else if (overdue || peer.link?.failed) this.#unlink(id, peer);
    }
    const linked = [...this.#peers.values()].filter(({ link }) => link?.connected).length;
    const missing = linked < Object.keys(this.#circle).length - 1;
    if (missing && now - this.#greetedAt > HELLO_EVERY_MS) this.greet();
    this.#report();
  }

  loudness(): [number, number][] {
    return [...this.#peers].map(([id, { link }]) => [id, link?.loudness() ?? 0]);
  }

  leave(): void {
    if (this.#peers.size) this.#say({ say: "bye" });
    this.follow({});
  }

  #say(word: Word, to?: number) {
    this.owner.send(JSON.stringify({ ...word, since: this.#since }), to);
  }

  #hear(id: number, mark: string, since: number, word: Word) {
    const known = this.#peers.get(id)?.since === since;
    if (word.say === "bye") return known && this.#forget(id);
    const now = performance.now();
    if (!known) {
      this.#forget(id);
      this.#peers.set(id, { mark, since, heardAt: now, connectedAt: now, linkedAt: now });
    }
    const peer = this.#peers.get(id)!, { me } = this.owner;
    peer.heardAt = now;
    if (word.say === "description") {
      if (id < me && peer.link?.id !== word.link) this.#link(id, peer, word.link);
      if (peer.link?.id === word.link) peer.link.take(word);
      return;
    }
    if (peer.link?.acknowledged && word.links[me] !== peer.link.id) this.#unlink(id, peer);
    if (peer.link) {
      if (!peer.link.connected) peer.link.describe();
    } else if (me < id) this.#link(id, peer, randomId(8)).offer();
    else this.greet(id);
  }

  #link(id: number, peer: Peer, name: string): Link {
    this.#unlink(id, peer);
    const link: Link = new Link(
      name,
      this.configuration!,
      (description) => this.#say({ say: "description", ...description }, id),
      (track) => peer.link === link && this.owner.loudspeakers.play(id, track),
      () => this.#report(),
    );
    link.send(this.#track);
    peer.linkedAt = performance.now();
    return peer.link = link;
  }

  #unlink(id: number, peer: Peer) {
    peer.link?.close();
    peer.link = undefined;
    this.owner.loudspeakers.stop(id);
  }

  #forget(id: number) {
    const peer = this.#peers.get(id);
    if (peer) this.#unlink(id, peer);
    this.#peers.delete(id);
  }

  #report() {
    const reach = ({ link, connectedAt, heardAt }: Peer): Reach =>
      link?.connected
        ? "connected"
        : heardAt - connectedAt > UNREACHABLE_AFTER_MS
        ? "unreachable"
        : "connecting";
    const people = Object.fromEntries([...this.#peers].map(([id, peer]) => [id, reach(peer)]));
    if (JSON.stringify(people) !== JSON.stringify(this.people.value)) this.people.set(people);
  }
}
