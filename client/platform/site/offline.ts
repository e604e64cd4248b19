/** The page's side of the service worker, which only a secure origin has. */

import { Cell } from "../cell.ts";
import { LANGUAGE } from "../language.ts";
import { isInPlay, keptParties } from "./parties.ts";
import { folder } from "./place.ts";

export const worksOffline = new Cell(false);

/** A browser that blocks storage throws at any of this, and the site then works online. */
export async function keepForOffline(): Promise<void> {
  try {
    // With no network, it fails after a change of language. The worker that is there goes on.
    await navigator.serviceWorker.register(`${folder()}sw.js?language=${LANGUAGE}`).catch(() => {});
    const { active } = await registered();
    worksOffline.set(!!active);
  } catch {
    worksOffline.set(false);
  }
}

/** `ready` would do, but that a site in a folder above this one can answer it. */
async function registered(): Promise<ServiceWorkerRegistration> {
  const registration = (await navigator.serviceWorker.getRegistration(folder()))!;
  while (!registration.active && (registration.installing ?? registration.waiting)) {
    const coming = (registration.installing ?? registration.waiting)!;
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

/** Moves to a newer version that has arrived, unless a game is in play or another tab is open. */
export function updateIfIdle(): void {
  if (keptParties().some(isInPlay)) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => location.reload();
  try {
    navigator.serviceWorker.controller?.postMessage("update", [port2]);
  } catch {
    // There is no service worker, so each visit has the newest files.
  }
}
