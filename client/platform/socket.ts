import type { Act, Hello, Ping, Pong } from "../protocol.gen.ts";
import { sampleServerTime } from "./clock.ts";
import type { Incoming, Listener, Transport } from "./transport.ts";

const ANSWER_WITHIN_MS = 4_000;
const HEARTBEAT_MS = 8_000;
const QUICK_SAMPLES = 4;

export function openSocket({ code, token, receive, lost }: Listener): Transport {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/socket`);
  const early: Incoming[] = [];
  let samples = 0;
  let pingedAt = 0;
  // A sleeping iPhone's socket can look open while it is dead, so only an answer counts.
  let timer = setTimeout(lost, ANSWER_WITHIN_MS);

  function send(message: Hello | Act | Ping) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function ping() {
    clearTimeout(timer);
    timer = setTimeout(lost, ANSWER_WITHIN_MS);
    pingedAt = Date.now();
    send({ t: "ping" });
  }

  function pong({ now }: Pong) {
    sampleServerTime(pingedAt, now);
    clearTimeout(timer);
    timer = setTimeout(ping, ++samples < QUICK_SAMPLES ? 200 : HEARTBEAT_MS);
    early.splice(0).forEach(receive);
  }

  socket.onopen = () => {
    send({ t: "hello", code, token });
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
    send,
    close() {
      clearTimeout(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
