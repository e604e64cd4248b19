import * as say from "words";
import { SheetButton } from "../components/Button.tsx";
import { lazy } from "../platform/lazy.tsx";

export const HowToPlay = lazy(async () => (await import("./lesson/chunk.ts")).HowToPlay);

export function HowToPlayButton({ look }: { look?: "primary" | "quiet" }) {
  return (
    <SheetButton look={look} opens={(close) => <HowToPlay onClose={close} />}>
      {say.home_how_to_play}
    </SheetButton>
  );
}
