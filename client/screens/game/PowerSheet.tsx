import { useLayoutEffect, useState } from "preact/hooks";
import * as say from "words";
import { Badge } from "../../components/Badge.tsx";
import { ActButton } from "../../components/Button.tsx";
import { SecretSheet } from "../../components/Hold.tsx";
import { Name } from "../../components/Name.tsx";
import { PlayerList } from "../../components/PlayerList.tsx";
import { Switch } from "../../components/Switch.tsx";
import { lookedAt } from "../../platform/attention.ts";
import { notify } from "../../platform/notice.ts";
import { playersIn, useParty, whyNot } from "../../platform/party.ts";
import type { Offer } from "../../protocol.gen.ts";
import { toggled } from "./draft.ts";

export function PowerSheet({ offer, onClose }: { offer: Offer; onClose(): void }) {
  const { game, room } = useParty().view;
  const [ticked, setTicked] = useState<number[]>([]);
  useLayoutEffect(() => lookedAt.set("My power"), []);
  const count = offer.count ?? 0;
  const targets = playersIn(game!, offer.target_room ?? room?.name).filter((player) =>
    !whyNot(offer, player)
  );
  const players = ticked.filter((player) => targets.includes(player));
  const missing = count - players.length;
  const warned = offer.warning ?? players.some((player) => offer.warnings?.[player]);
  function used() {
    onClose();
    // Otherwise a note from the referee says what came of it.
    if (!warned) notify(say.game_power_used);
  }
  return (
    <SecretSheet title={say.game_my_power} onClose={onClose}>
      {offer.text && <p class="memo">{offer.text}</p>}
      {offer.why
        ? (
          <p>
            <b>{offer.why}</b>
          </p>
        )
        : (
          <>
            {offer.warning && <p class="memo change">{offer.warning}</p>}
            {count > 0 && (
              <fieldset>
                <legend>
                  {offer.target_room
                    ? say.game_choose_in_room({ count, room: offer.target_room })
                    : say.game_choose({ count })}
                </legend>
                <PlayerList players={targets}>
                  {(player) => (
                    <Switch
                      on={players.includes(player)}
                      onChange={() => setTicked(toggled(players, player, count))}
                    >
                      <Badge of={player} />
                      <div>
                        <Name of={player} />
                        {offer.warnings?.[player] && <p class="hint">{offer.warnings[player]}</p>}
                      </div>
                    </Switch>
                  )}
                </PlayerList>
              </fieldset>
            )}
            <div class={`confirm ${missing > 0 ? "" : "ready"}`}>
              <ActButton
                look="primary"
                why={missing > 0 ? say.game_choose_more({ count: missing }) : undefined}
                action={{ do: "power", players }}
                onDone={used}
              >
                {warned ? say.secrets_use_anyway : say.game_use_power}
              </ActButton>
            </div>
          </>
        )}
    </SecretSheet>
  );
}
