import { mdiCellphoneScreenshot, mdiEye, mdiLightningBolt } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { CardBack } from "../../components/Card.tsx";
import { Hold } from "../../components/Hold.tsx";
import { Icon } from "../../components/Icon.tsx";
import { useParty } from "../../platform/party.ts";
import type { HandView } from "../../protocol.gen.ts";
import { PowerSheet, Seen, ShowSheet } from "./lazy.ts";
import { MyCard } from "./Secrets.tsx";

/** It looks the same for every card, so that a glance over a shoulder tells nothing. */
export function Dock({ hand }: { hand: HandView }) {
  const { can } = useParty().view;
  const [open, setOpen] = useState<"show" | "power">();
  const close = () => setOpen(undefined);
  return (
    <div class="dock">
      <Hold
        class="button my-card"
        title={say.game_my_card}
        sight="My card"
        shortcut="C"
        face={
          <>
            <CardBack />
            <span>
              {say.game_my_card_button}
            </span>
          </>
        }
      >
        <MyCard hand={hand} />
      </Hold>
      <Hold
        class="button tool"
        title={say.game_seen}
        sight="Seen"
        shortcut="S"
        face={
          <>
            <Icon path={mdiEye} />
            {say.game_seen}
          </>
        }
      >
        <Seen hand={hand} />
      </Hold>
      <button type="button" class="button tool" onClick={() => setOpen("show")}>
        <Icon path={mdiCellphoneScreenshot} />
        {say.game_show}
      </button>
      {can.power && (
        <button type="button" class="button tool" onClick={() => setOpen("power")}>
          <Icon path={mdiLightningBolt} />
          {say.game_power}
        </button>
      )}
      {open === "show" && <ShowSheet hand={hand} onClose={close} />}
      {open === "power" && can.power && <PowerSheet offer={can.power} onClose={close} />}
    </div>
  );
}
