import type { GameView } from "../../../protocol.gen.ts";
import "../../../styles/game/eyes-shut.css";
import { Lesson } from "./Lesson.tsx";
import { Pad } from "./Pad.tsx";
import type { Moving } from "./questions.ts";

interface Props {
  game: GameView;
  move: Moving;
  shut: boolean;
  onChange(shut: boolean): void;
}

export function EyesShut({ game, move, shut, onChange }: Props) {
  const open = () => onChange(false);
  return shut
    ? <Pad game={game} move={move} onLeave={open} />
    : <Lesson onStart={() => onChange(true)} onClose={open} />;
}
