import { mdiMinus, mdiPlus } from "@mdi/js";
import { useContext, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { useParty } from "../../platform/party.ts";
import { HeadcountContext } from "./headcount.ts";

export function PreviewFor() {
  const { present, expected, expect, trouble } = useContext(HeadcountContext);
  const { plan } = useParty().view;
  const players = expected ?? plan.players;
  const [typed, setTyped] = useState<string>();
  function type(field: HTMLInputElement) {
    setTyped(field.value = field.value.replace(/\D/g, ""));
    if (Number(field.value)) expect(Number(field.value));
  }
  function settle(players: number | undefined) {
    setTyped(undefined);
    expect(players);
  }
  return (
    <>
      <div class="preview-for">
        <label>
          <span>{say.planning_players}</span>
          <input
            inputmode="numeric"
            maxLength={4}
            value={typed ?? players}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => type(event.currentTarget)}
            onBlur={() => setTyped(undefined)}
          />
        </label>
        <IconButton
          look="step"
          path={mdiMinus}
          label={say.planning_one_fewer}
          off={players <= 1}
          onClick={() => settle(Math.max(1, players - 1))}
        />
        <IconButton
          look="step"
          path={mdiPlus}
          label={say.planning_one_more}
          onClick={() => settle(players + 1)}
        />
      </div>
      {trouble && <p class="problem" role="alert">{trouble}</p>}
      {expected !== undefined && expected !== present && (
        <Button
          look="quiet"
          onClick={() => settle(undefined)}
        >
          {say.planning_back}
        </Button>
      )}
    </>
  );
}
