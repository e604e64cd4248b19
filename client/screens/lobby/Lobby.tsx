import { mdiMenu } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { OwnBadge } from "../../components/Badge.tsx";
import { Credits } from "../../components/Credits.tsx";
import { Deck, Problems, Schedule } from "../../components/Deck.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { Name } from "../../components/Name.tsx";
import { News } from "../../components/News.tsx";
import { Wordmark } from "../../components/Scene.tsx";
import { lazy } from "../../platform/lazy.tsx";
import { useWakeLock } from "../../platform/page.ts";
import { useParty } from "../../platform/party.ts";
import { DeckButton } from "../builder/DeckButton.tsx";
import { ChangeoverButton } from "../changeover/ChangeoverButton.tsx";
import { VoiceLink } from "../chat/lazy.ts";
import { RemoteSwitch } from "../chat/RemoteSwitch.tsx";
import { AskToHost } from "../Claims.tsx";
import { LastResultButton } from "../recap/lastEnding.tsx";
import { HowToPlayButton } from "../HowToPlayButton.tsx";
import { Invitation } from "../Invitation.tsx";
import { LessonButton, PracticeButton } from "../lesson/buttons.tsx";
import { ForALatecomer, NewInThisGame } from "../lesson/places.tsx";
import { NameRoomsButton } from "../rooms/NameRoomsButton.tsx";
import { RoomScreenButton } from "../RoomScreenButton.tsx";
import { EveningButton } from "../recap/EveningButton.tsx";
import { BetweenGames } from "./BetweenGames.tsx";
import { DealButton } from "./DealButton.tsx";
import { Members } from "./Members.tsx";
import { PlayAgain } from "./PlayAgain.tsx";

const DeviceMenu = lazy(async () => (await import("./sheets.ts")).DeviceMenu);

export function Lobby() {
  const { view: { party, plan, can, lesson }, me, hosting } = useParty();
  const [menuOpen, setMenuOpen] = useState(false);
  const obstacle = plan.problems[0]?.text;
  const benched = can.join && !hosting;
  useWakeLock();
  return (
    <div class="page">
      <header class="page-head">
        <Wordmark />
        <IconButton path={mdiMenu} label={say.common_menu} onClick={() => setMenuOpen(true)} />
      </header>
      <main class="page-body columns">
        <div class="stack wide">
          {!can.join && !hosting && (
            <div class="who-i-am">
              <OwnBadge />
              <p>
                <b>
                  <Name of={me!} />
                </b>{" "}
                <small>{say.lobby_your_badge}</small>
              </p>
            </div>
          )}
          <ForALatecomer />
          {!ON_SITE && <Invitation />}
          <div class="row pairs">
            <LastResultButton />
            <EveningButton />
            {hosting && <LessonButton />}
            {!ON_SITE && can.set_remote && <RemoteSwitch />}
          </div>
          {party.remote && <VoiceLink />}
          <Members />
          <div class="row pairs">
            {hosting && !party.remote && <RoomScreenButton />}
            <NameRoomsButton />
            <ChangeoverButton />
          </div>
        </div>
        <div class="stack wide">
          <NewInThisGame />
          <section class="stack">
            <h2>
              {say.lobby_deck({ players: plan.players })}
            </h2>
            <BetweenGames />
            <Deck />
            <Problems />
          </section>
          <section class="stack">
            <h2>
              {say.lobby_rules({ edition: plan.choice.settings?.edition ?? "standard" })}
            </h2>
            <Schedule />
            {party.forgetful && <p class="memo">{say.lobby_forgetful}</p>}
            {(can.choose || benched) && <HowToPlayButton />}
          </section>
          <Credits />
        </div>
      </main>
      <footer class="page-foot">
        <News>
          {benched
            ? say.lobby_sitting_out
            : obstacle ?? (can.deal
              ? say.lobby_deal_when_ready
              : say.lobby_waiting_for_deal({ host: <Name of={party.host} /> }))}
        </News>
        <div class="row">
          <AskToHost />
          {can.choose ? <DeckButton /> : benched ? <PlayAgain /> : lesson ? <LessonButton /> : (
            <>
              <PracticeButton />
              <HowToPlayButton look="primary" />
            </>
          )}
          {can.deal && <DealButton>{say.lobby_deal}</DealButton>}
        </div>
      </footer>
      {menuOpen && <DeviceMenu onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
