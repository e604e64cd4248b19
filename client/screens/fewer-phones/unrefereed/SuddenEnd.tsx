import { useState } from "preact/hooks";
import * as say from "words";
import { ActButton, SheetButton } from "../../../components/Button.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import { Switch } from "../../../components/Switch.tsx";
import { ROOMS, useParty } from "../../../platform/party.ts";

export function SuddenEndSheet({ onClose }: { onClose(): void }) {
  const { party, table } = useParty().view;
  const [card, setCard] = useState<string>();
  const why = card ? undefined : say.fewer_phones_share_first;
  const end = { do: "end_early", card: card ?? "" } as const;
  const kills = table?.sudden_ends?.some(({ answer, at_once }) =>
    !at_once && (!card || answer === card)
  );
  return (
    <Sheet title={say.fewer_phones_which_share} onClose={onClose}>
      <fieldset aria-label={say.fewer_phones_share}>
        {table?.sudden_ends?.map(({ answer, label }) => (
          <Switch
            key={answer}
            group="share"
            on={card === answer}
            onChange={() => setCard(String(answer))}
          >
            {label}
          </Switch>
        ))}
      </fieldset>
      <p>{say.fewer_phones_share_warning}</p>
      {party.mode === "timer" && kills
        ? (
          <div class="side-by-side">
            {ROOMS.map((room) => (
              <div class={`room-answer room-${room}`} key={room}>
                <ActButton why={why} action={{ ...end, room }} onDone={onClose}>
                  {say.fewer_phones_share_was_in({ room })}
                </ActButton>
              </div>
            ))}
          </div>
        )
        : (
          <ActButton look="primary" why={why} action={end} onDone={onClose}>
            {say.fewer_phones_end_game}
          </ActButton>
        )}
    </Sheet>
  );
}

/** The other room first hears of such a share when the leaders meet, so it is in sight then. */
export function SuddenEndButton() {
  if (!useParty().view.table?.sudden_ends?.length) return null;
  return (
    <SheetButton opens={(close) => <SuddenEndSheet onClose={close} />}>
      {say.fewer_phones_share_ended_it}
    </SheetButton>
  );
}
