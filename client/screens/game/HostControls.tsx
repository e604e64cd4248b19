import { mdiBellRing, mdiTimerPlus } from "@mdi/js";
import * as say from "words";
import { ActButton, Button, OfferButton } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { useParty } from "../../platform/party.ts";

export function ClockControls({ onDone }: { onDone(): void }) {
  const { can } = useParty().view;
  return (
    <div class="row">
      <OfferButton
        icon={mdiTimerPlus}
        offer={can.add_time}
        action={{ do: "add_time" }}
        onDone={onDone}
      >
        {say.game_add_time}
      </OfferButton>
      <OfferButton icon={mdiBellRing} offer={can.bell} action={{ do: "bell" }} onDone={onDone}>
        {say.game_ring_bell}
      </OfferButton>
    </div>
  );
}

/** The ways out of a wait for someone who will not act. */
export function RescueControls({ onDone }: { onDone(): void }) {
  const { draw_leader: draw, move_on: moveOn } = useParty().view.can;
  return (
    <>
      {draw && (
        <>
          <p class="hint">{draw.text}</p>
          <div class="row by-room">
            {draw.rooms?.map((room) => (
              <OfferButton
                key={room}
                offer={draw}
                action={{ do: "draw_leader", room }}
                onDone={onDone}
              >
                {say.game_draw_leader({ room })}
              </OfferButton>
            ))}
          </div>
        </>
      )}
      {moveOn && (
        <>
          <p class="hint">{moveOn.text}</p>
          <div class="row by-room">
            {(moveOn.rooms ?? [undefined]).map((room) => (
              <OfferButton
                key={room}
                offer={moveOn}
                action={{ do: "move_on", room }}
                onDone={onDone}
              >
                {room ? say.game_move_room_on({ room }) : say.game_move_on}
              </OfferButton>
            ))}
          </div>
        </>
      )}
    </>
  );
}

export function AbandonSheet({ warning, onClose }: { warning: string; onClose(): void }) {
  return (
    <Sheet title={say.game_abandon_question} onClose={onClose}>
      <p>{warning}</p>
      <div class="row">
        <Button onClick={onClose}>{say.game_keep_playing}</Button>
        <ActButton look="primary" action={{ do: "abandon" }}>{say.game_abandon}</ActButton>
      </div>
    </Sheet>
  );
}
