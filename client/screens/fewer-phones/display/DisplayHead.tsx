import type { ComponentChildren } from "preact";
import * as say from "words";
import { RoomSign } from "../../../components/Room.tsx";
import type { RoomName } from "../../../platform/party.ts";
import type { GameView } from "../../../protocol.gen.ts";
import { useRound } from "../../game/round.ts";
import { roundsAreOver, useLastHostages } from "./exchange.ts";

interface Props {
  game: GameView;
  room?: RoomName;
  /** The hostages are changing rooms. */
  walking?: boolean;
  children: ComponentChildren;
}

export function DisplayHead({ game, room, walking, children: tools }: Props) {
  const round = useRound(game);
  const crossing = useLastHostages(game);
  const ended = roundsAreOver(game);
  return (
    <header class="display-head">
      {room && (
        <p>
          <span class="spoken">{say.display_room({ room })}</span>
          <span aria-hidden="true">
            <RoomSign room={room} />
          </span>
        </p>
      )}
      <h1>
        {ended
          ? say.display_reckoning
          : say.display_round_of({ round: round.number, rounds: round.of })} {walking
          ? (
            <span>
              {say.display_crossing({ hostages: crossing })}
            </span>
          )
          : !ended && (
            <span>
              {say.display_each_sends({ hostages: round.hostages })}
            </span>
          )}
      </h1>
      <div class="display-tools">{tools}</div>
    </header>
  );
}
