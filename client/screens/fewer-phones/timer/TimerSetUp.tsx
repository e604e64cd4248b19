import { mdiPrinter } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Problems, Schedule } from "../../../components/Deck.tsx";
import { useParty } from "../../../platform/party.ts";
import { navigate } from "../../../platform/route.ts";
import { DeckButton } from "../../builder/DeckButton.tsx";
import { DeckNews } from "../../lobby/StepUp.tsx";
import { RoomScreenButton } from "../../RoomScreenButton.tsx";
import { SoundCheck } from "../display/SoundCheck.tsx";
import { DeckToAssemble } from "../unrefereed/DeckToAssemble.tsx";
import { SecondDevice } from "../unrefereed/SecondDevice.tsx";
import { SetUp } from "../unrefereed/SetUp.tsx";
import { PlayerCount } from "./PlayerCount.tsx";
import { PrintSheet } from "./PrintSheet.tsx";

export function TimerSetUp() {
  const { party, plan, table } = useParty().view;
  const [printing, setPrinting] = useState(new URLSearchParams(location.search).has("print"));
  const size = Object.values(plan.deck).reduce((sum, copies) => sum + copies, 0);
  const startPrinting = () => setPrinting(true);
  function stopPrinting() {
    setPrinting(false);
    navigate(`/${party.code}`, "replaceState");
  }
  return (
    <SetUp
      title={say.timer_only_title}
      hint={say.timer_only_gather}
      next={say.timer_only_have_cards}
    >
      <div class="stack wide">
        <PlayerCount />
        <section class="stack">
          <h2>
            {say.timer_only_deck({ cards: size, players: plan.players })}
          </h2>
          <div class="row">
            <DeckButton />
            <Button icon={mdiPrinter} onClick={startPrinting}>{say.timer_only_print}</Button>
          </div>
          <DeckNews />
          <Problems />
          {table?.kit && <DeckToAssemble kit={table.kit} />}
        </section>
        <section class="stack">
          <h2>{say.fewer_phones_rounds}</h2>
          <Schedule />
        </section>
      </div>
      <div class="stack wide">
        <SecondDevice />
        <RoomScreenButton />
        <SoundCheck />
      </div>
      {printing && <PrintSheet onClose={stopPrinting} />}
    </SetUp>
  );
}
