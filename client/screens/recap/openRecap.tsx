import { lazy } from "../../platform/lazy.tsx";
import { overlay } from "../../platform/overlay.ts";

const PartyRecap = lazy(async () => (await import("./chunk.ts")).PartyRecap);

export const openRecap = (game: number) =>
  overlay.set(<PartyRecap number={game} onClose={() => overlay.set(null)} />);
