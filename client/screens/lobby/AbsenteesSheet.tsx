import { useState } from "preact/hooks";
import * as say from "words";
import { Badge } from "../../components/Badge.tsx";
import { ActButton } from "../../components/Button.tsx";
import { TaggedName } from "../../components/Name.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { Switch } from "../../components/Switch.tsx";
import { useParty } from "../../platform/party.ts";
import type { DealCards } from "../../protocol.gen.ts";

interface Props {
  absent: number[];
  deal: DealCards;
  onClose(): void;
}

export function AbsenteesSheet({ absent, deal, onClose }: Props) {
  const { members } = useParty().view.party;
  // Settled once, so that no row moves under a finger as phones wake.
  const [listed] = useState(absent);
  const [kept, setKept] = useState<number[]>([]);
  const without = listed.filter((player) => absent.includes(player) && !kept.includes(player));
  const leaveOut = (player: number, out: boolean) =>
    setKept(out ? kept.filter((other) => other !== player) : [...kept, player]);
  return (
    <Sheet title={say.lobby_offline({ count: listed.length })} onClose={onClose}>
      <div class="row">
        <ActButton action={{ ...deal, without }}>
          {say.lobby_deal_without({ count: without.length })}
        </ActButton>
        <ActButton look="primary" action={deal}>{say.lobby_deal_anyway}</ActButton>
      </div>
      <fieldset>
        <legend class="hint">{say.lobby_offline_meaning}</legend>
        {listed.filter((player) => members[player]).map((player) => (
          <Switch
            key={player}
            on={without.includes(player)}
            onChange={(on) => leaveOut(player, on)}
          >
            <Badge of={player} />
            <span>
              <TaggedName of={player} tags={[!members[player].offline && say.lobby_tag_back]} />
            </span>
          </Switch>
        ))}
      </fieldset>
    </Sheet>
  );
}
