import type { Act, Hello, Ping, Pong, Signal } from "../protocol.gen.ts";
import { sampleServerTime, steadyNow } from "./clock.ts";
import { LANGUAGE } from "./language.ts";
import {
  HEARTBEAT_MS,
  type Incoming,
  type Listener,
  QUICK_SAMPLES,
  type Transport,
} from "./transport.ts";

const ANSWER_WITHIN_MS = 4_000;
const SOON_MS = 200;

export function openSocket({ code, token, receive, lost }: Listener): Transport {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/socket`);
  const early: Incoming[] = [];
  let samples = 0;
  let pingedAt = 0;
  let resting = false;
  // A sleeping iPhone's socket can look open while it is dead, so only an answer counts.
  let timer = setTimeout(lost, ANSWER_WITHIN_MS);

  function send(message: Hello | Act | Ping | Signal) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function ping() {
    resting = false;
    clearTimeout(timer);
    timer = setTimeout(lost, ANSWER_WITHIN_MS);
    pingedAt = steadyNow();
    send({ t: "ping" });
  }

  function pong({ now }: Pong) {
    sampleServerTime(pingedAt, now);
    clearTimeout(timer);
    resting = ++samples >= QUICK_SAMPLES;
    timer = setTimeout(ping, resting ? HEARTBEAT_MS : SOON_MS);
    early.splice(0).forEach(receive);
  }

  socket.onopen = () => {
    send({ t: "hello", code, token, lang: LANGUAGE });
    ping();
  };
  socket.onmessage = (event) => {
    const message: Incoming | Pong = JSON.parse(event.data);
    if (message.t === "pong") pong(message);
    else if (samples > 0 || message.t === "bye") receive(message);
    else early.push(message);
  };
  socket.onclose = lost;

  return {
    send(act) {
      send(act);
      // A tap should not wait for the next heartbeat to learn that the socket is dead.
      if (resting) ping();
    },
    signal: send,
    close() {
      clearTimeout(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
