import { useState } from "preact/hooks";
import { Button } from "../components/Button.tsx";
import { lazy } from "../platform/lazy.tsx";

export const HowToPlay = lazy(async () => (await import("./HowToPlay.tsx")).HowToPlay);

export function HowToPlayButton({ look }: { look?: "primary" | "quiet" }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>How to play</Button>
      {open && <HowToPlay onClose={() => setOpen(false)} />}
    </>
  );
}
