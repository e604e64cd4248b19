import { mdiPause, mdiPlay } from "@mdi/js";
import { useContext, useState } from "preact/hooks";
import * as say from "words";
import { Button, OfferButton } from "../../components/Button.tsx";
import { Schedule } from "../../components/Deck.tsx";
import { SecretSheet } from "../../components/Hold.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { useParty } from "../../platform/party.ts";
import type { GameView } from "../../protocol.gen.ts";
import { DeviceOptions } from "../DeviceOptions.tsx";
import { HowToPlayButton } from "../HowToPlayButton.tsx";
import { Invitation } from "../Invitation.tsx";
import { Eyes } from "./eyes.ts";
import { AbandonSheet, ClockControls, RescueControls } from "./HostControls.tsx";
import { Overview } from "./Overview.tsx";
import { PlayersSheet } from "./PlayersSheet.tsx";
import { MyCard } from "./Secrets.tsx";
import { Seen } from "./Seen.tsx";

export function Menu({ game, onClose }: { game: GameView; onClose(): void }) {
  const { can, hand } = useParty().view;
  const [page, setPage] = useState<"rooms" | "rules" | "secrets" | "players" | "abandon">();
  const eyes = useContext(Eyes);
  function shutEyes() {
    onClose();
    eyes.teach();
  }

  if (page === "players") return <PlayersSheet game={game} onClose={onClose} />;
  if (page === "abandon") {
    return <AbandonSheet warning={say.game_abandon_meaning} onClose={onClose} />;
  }
  if (page === "secrets" && hand) {
    return (
      <SecretSheet title={say.game_my_card} onClose={onClose}>
        <MyCard hand={hand} />
        <Seen hand={hand} />
      </SecretSheet>
    );
  }
  if (page === "rules") {
    return (
      <Sheet key="rules" title={say.game_rules_in_force} onClose={onClose}>
        <Schedule />
      </Sheet>
    );
  }
  if (page === "rooms") {
    return (
      <Sheet key="rooms" title={say.game_who_is_where} onClose={onClose}>
        <Overview game={game} />
        {!ON_SITE && <Invitation />}
      </Sheet>
    );
  }
  return (
    <Sheet title={say.common_menu} onClose={onClose}>
      <OfferButton icon={mdiPause} offer={can.pause} action={{ do: "pause" }} onDone={onClose}>
        {say.game_pause}
      </OfferButton>
      <OfferButton icon={mdiPlay} offer={can.resume} action={{ do: "resume" }} onDone={onClose}>
        {say.game_resume}
      </OfferButton>
      {can.abandon && (
        <>
          <ClockControls onDone={onClose} />
          <div class="row">
            <Button onClick={() => setPage("players")}>{say.game_manage_players}</Button>
            <Button onClick={() => setPage("abandon")}>{say.game_abandon_game}</Button>
          </div>
          <RescueControls onDone={onClose} />
          <hr />
        </>
      )}
      <div class="row">
        <Button onClick={() => setPage("rooms")}>{say.game_who_is_where}</Button>
        <Button onClick={() => setPage("rules")}>{say.game_rules_in_force}</Button>
      </div>
      <div class="row">
        <HowToPlayButton />
        {hand && <Button onClick={shutEyes}>{say.eyes_play}</Button>}
      </div>
      {hand && <Button onClick={() => setPage("secrets")}>{say.game_read_without_holding}</Button>}
      <DeviceOptions onClose={onClose} />
    </Sheet>
  );
}
