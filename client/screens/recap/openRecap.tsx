import { lazy } from "../../platform/lazy.tsx";
import { overlay } from "../../platform/overlay.ts";

const PartyRecap = lazy(async () => (await import("./chunk.ts")).PartyRecap);
const Evening = lazy(async () => (await import("./chunk.ts")).Evening);

const close = () => overlay.set(null);

export const openRecap = (game: number, onClose = close) =>
  overlay.set(<PartyRecap number={game} onClose={onClose} onEvening={openEvening} />);

export const openEvening = (): void =>
  overlay.set(<Evening onClose={close} onRecap={(game) => openRecap(game, openEvening)} />);
