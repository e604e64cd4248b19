import { useState } from "preact/hooks";
import { Button } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { useParty } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";
import { AskToHost } from "../Claims.tsx";
import { PlayersSheet, RescueControls } from "./HostControls.tsx";

/** Beside the words for a wait, the way out of it. */
export function StepIn({ game }: { game: GameView }) {
  const { can } = useParty().view;
  const [open, setOpen] = useState<"rescue" | "players">();
  const close = () => setOpen(undefined);
  if (game.phase === "dealt") return <AskToHost />;
  if (!can.move_on || !game.waiting) return null;
  return (
    <>
      <Button onClick={() => setOpen("rescue")}>Step in</Button>
      {open === "players" && <PlayersSheet game={game} onClose={close} />}
      {open === "rescue" && (
        <Sheet title="Step in" onClose={close}>
          <RescueControls onDone={close} />
          <Button onClick={() => setOpen("players")}>Manage players</Button>
        </Sheet>
      )}
    </>
  );
}
