import type { ComponentChildren } from "preact";
import { Bomb } from "../components/Bomb.tsx";

export function Message({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="poster message">
      <Bomb />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function DeadEnd({ reason }: { reason: string }) {
  return (
    <Message title="No way in">
      <p role="alert">{reason}</p>
      <a class="button primary" href="/">Back to the start</a>
    </Message>
  );
}
