import { useState } from "preact/hooks";
import { ActButton } from "../../components/Button.tsx";
import { SecretSheet } from "../../components/Hold.tsx";
import { Name } from "../../components/Name.tsx";
import { PlayerList } from "../../components/PlayerList.tsx";
import { playersIn, useParty, whyNot } from "../../platform/party.ts";
import type { Offer } from "../../protocol.gen.ts";
import { toggled } from "./draft.ts";

export function PowerSheet({ offer, onClose }: { offer: Offer; onClose(): void }) {
  const { game, room } = useParty().view;
  const [players, setPlayers] = useState<number[]>([]);
  const count = offer.count ?? 0;
  const targets = playersIn(game!, room?.name).filter((player) => !whyNot(offer, player));
  const missing = count - players.length;
  return (
    <SecretSheet title="My power" onClose={onClose}>
      {offer.text && <p class="memo">{offer.text}</p>}
      {offer.why ? <p>{offer.why}</p> : (
        <>
          {count > 0 && (
            <fieldset>
              <legend>Choose {count}</legend>
              <PlayerList players={targets}>
                {(player) => (
                  <label class="option">
                    <input
                      type="checkbox"
                      checked={players.includes(player)}
                      onChange={() => setPlayers(toggled(players, player, count))}
                    />
                    <Name of={player} />
                  </label>
                )}
              </PlayerList>
            </fieldset>
          )}
          <ActButton
            look="primary"
            why={missing > 0 ? `Choose ${missing} more.` : undefined}
            action={{ do: "power", players }}
            onDone={onClose}
          >
            Use my power
          </ActButton>
        </>
      )}
    </SecretSheet>
  );
}
