import type { ComponentChildren } from "preact";
import { RoomMark } from "../../components/Marks.tsx";
import type { RoomName } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";
import { useRound } from "../game/Header.tsx";
import { roundsAreOver } from "./exchange.ts";

interface Props {
  game: GameView;
  room?: RoomName;
  children: ComponentChildren;
}

export function StageHead({ game, room, children: tools }: Props) {
  const round = useRound(game);
  return (
    <header class="stage-head">
      {room && (
        <p>
          <span class="spoken">Room</span> <RoomMark room={room} />
        </p>
      )}
      {roundsAreOver(game) ? <h1>The reckoning</h1> : (
        <h1>
          Round {round.number} of {round.of}{" "}
          <span>
            Each room sends <b>{round.hostages}</b>
          </span>
        </h1>
      )}
      <div class="stage-tools">{tools}</div>
    </header>
  );
}
