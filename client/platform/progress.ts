import { useState } from "preact/hooks";
import { useParty } from "./party.ts";
import { deviceStorage } from "./storage.ts";

/** How far this player has got with something in this game. It survives a reload. */
export function useProgress(name: string): [number, (reached: number) => void] {
  const { view: { party }, me } = useParty();
  const key = `${name}.${party.code}.${me}`;
  const [saved, setSaved] = useState(() =>
    deviceStorage.get<{ game: number; reached: number }>(key)
  );
  function save(reached: number) {
    const progress = { game: party.game, reached };
    deviceStorage.set(key, progress);
    setSaved(progress);
  }
  return [saved?.game === party.game ? saved.reached : 0, save];
}
