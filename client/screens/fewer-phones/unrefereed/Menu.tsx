import { mdiCards, mdiHome, mdiMenu } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Deck, Schedule } from "../../../components/Deck.tsx";
import { IconButton } from "../../../components/Icon.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import { useParty } from "../../../platform/party.ts";
import { navigate } from "../../../platform/route.ts";
import type { GameView } from "../../../protocol.gen.ts";
import { AbandonSheet, ClockControls } from "../../game/HostControls.tsx";
import { Overview } from "../../game/Overview.tsx";
import { LanguageButton } from "../../languages/LanguageButton.tsx";
import { RoomScreenButton } from "../../RoomScreenButton.tsx";
import { SoundCheck } from "../display/SoundCheck.tsx";
import { EveningButton } from "../../recap/EveningButton.tsx";
import { DeckToAssemble } from "./DeckToAssemble.tsx";
import { HowToPlayButton } from "../../HowToPlayButton.tsx";
import { SecondDevice } from "./SecondDevice.tsx";
import { SuddenEndSheet } from "./SuddenEnd.tsx";

function Menu({ game, onClose }: { game: GameView; onClose(): void }) {
  const { party, table } = useParty().view;
  const timer = party.mode === "timer";
  const [page, setPage] = useState<"abandon" | "sudden end" | "rooms">();
  if (page === "abandon") {
    return <AbandonSheet warning={say.fewer_phones_abandon_warning} onClose={onClose} />;
  }
  if (page === "sudden end") return <SuddenEndSheet onClose={onClose} />;
  if (page === "rooms") {
    return (
      <Sheet key="rooms" title={say.fewer_phones_who_is_where} onClose={onClose}>
        <Overview game={game} />
      </Sheet>
    );
  }
  return (
    <Sheet title={say.fewer_phones_menu} onClose={onClose}>
      <ClockControls onDone={onClose} />
      {!!table?.sudden_ends?.length && (
        <Button onClick={() => setPage("sudden end")}>{say.fewer_phones_share_ended_game}</Button>
      )}
      <div class="row">
        <HowToPlayButton />
        <Button onClick={() => setPage("abandon")}>{say.fewer_phones_abandon_game}</Button>
      </div>
      {!timer && <Button onClick={() => setPage("rooms")}>{say.fewer_phones_who_is_where}</Button>}
      <RoomScreenButton />
      <EveningButton onOpen={onClose} />
      <LanguageButton />
      <hr />
      <SoundCheck />
      {timer && <SecondDevice />}
      <Button icon={mdiHome} onClick={() => navigate("/")}>{say.common_home}</Button>
    </Sheet>
  );
}

export function Tools({ game }: { game: GameView }) {
  const { party, table } = useParty().view;
  const kit = party.mode === "timer" && table?.kit;
  const [open, setOpen] = useState<"deck" | "menu">();
  const close = () => setOpen(undefined);
  return (
    <>
      <IconButton path={mdiCards} label={say.fewer_phones_cards} onClick={() => setOpen("deck")} />
      <IconButton path={mdiMenu} label={say.fewer_phones_menu} onClick={() => setOpen("menu")} />
      {open === "deck" && (
        <Sheet title={say.fewer_phones_cards} onClose={close}>
          {kit ? <DeckToAssemble kit={kit} /> : <Deck />}
          <Schedule />
        </Sheet>
      )}
      {open === "menu" && <Menu game={game} onClose={close} />}
    </>
  );
}
