import { useEffect, useMemo } from "preact/hooks";
import * as say from "words";
import { useCell } from "../platform/cell.ts";
import { Connection } from "../platform/connection.ts";
import { cardLanguageOf, useDeck } from "../platform/deck.ts";
import { newToken, rememberParty, successor, tokenFor } from "../platform/identity.ts";
import { spoken } from "../platform/language.ts";
import { lazy } from "../platform/lazy.tsx";
import { currentLoan, holderIn } from "../platform/loan.ts";
import { holdUp } from "../platform/notice.ts";
import { overlay } from "../platform/overlay.ts";
import { type Party as PartyState, PartyContext } from "../platform/party.ts";
import { catchUp } from "../platform/progress.ts";
import { engine } from "../platform/site/engine.ts";
import { deviceStorage, tabStorage } from "../platform/storage.ts";
import { Chat } from "./chat/lazy.ts";
import { Claims } from "./Claims.tsx";
import { schoolingIn } from "./demo/schooling.ts";
import { lastEnding, useEndingKept } from "./recap/lastEnding.tsx";
import { Join } from "./Join.tsx";
import { GiveBack, LendSheet } from "./lending/LendButton.tsx";
import { practising } from "./lesson/buttons.tsx";
import { Teaching } from "./lesson/places.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { DeadEnd, Message } from "./Message.tsx";
import { Loading } from "./site/Loading.tsx";

const Coach = lazy(async () => (await import("./demo/Coach.tsx")).Coach);
const Practice = lazy(async () => (await import("./practice/Practice.tsx")).Practice);
const Game = lazy(async () => (await import("./game/Game.tsx")).Game);
const Bell = lazy(async () => (await import("./game/Game.tsx")).Bell);
const UnrefereedParty = lazy(async () => (await import("./fewer-phones/chunk.ts")).UnrefereedParty);
const RoomScreen = lazy(async () => (await import("./fewer-phones/chunk.ts")).RoomScreen);

function Screens({ screen, ...party }: Omit<PartyState, "cards"> & { screen: boolean }) {
  const { view, live, loan } = party;
  spoken.rooms = view.party.room_names;
  const cards = useDeck(view, live, useCell(cardLanguageOf(view.party.code, loan && view.me.id)));
  const member = view.me.id !== undefined;
  const unrefereed = view.table !== undefined;
  // A look at the timer or the printer must not displace the way back to a real party.
  const hasPlayers = Object.values(view.party.members).some(({ sits_out }) => !sits_out);
  const alone = Object.values(view.party.members).filter(({ bot }) => !bot).length < 2;
  const worthReturning = member && (!unrefereed || hasPlayers || view.game !== undefined);
  useEffect(() => {
    if (!worthReturning) return;
    if (!ON_SITE) rememberParty(view.party.code, alone);
    if (unrefereed) return;
    Game.prefetch();
    // After a reload in a game, both parts of its screen come at once.
    if (view.game) import("./game/round-chunk.ts").catch(() => {});
  }, [worthReturning, alone]);
  useEffect(() => void (view.can.borrow && LendSheet.prefetch()), [!view.can.borrow]);
  useEndingKept(party);
  const { stalled } = view.party;
  useEffect(() => {
    holdUp.set(!live ? say.common_reconnecting : stalled ? say.common_server_stalled : "");
    return () => holdUp.set("");
  }, [live, stalled]);
  const practice = useCell(practising);
  const holder = useCell(holderIn(view.party.code));
  if (holder && member && !loan) {
    return (
      <PartyContext.Provider value={{ ...party, cards }}>
        <GiveBack holder={holder} />
        {view.game && <Bell key={view.party.game} game={view.game} />}
      </PartyContext.Provider>
    );
  }
  return (
    <PartyContext.Provider value={{ ...party, cards }}>
      <div class={`main-pane ${loan ? "on-loan" : ""}`}>
        {loan ? loan.band : member && schoolingIn(view.party.code).value && <Coach />}
        {screen
          ? <RoomScreen />
          : unrefereed
          ? <UnrefereedParty />
          : !member
          ? <Join />
          : view.game
          ? <Game key={view.party.game} game={view.game} />
          : <Lobby />}
      </div>
      {view.chat && !unrefereed && <Chat chat={view.chat} />}
      {useCell(overlay)}
      {practice && member && <Practice />}
      {(member || screen) && <Teaching />}
      <Claims />
    </PartyContext.Provider>
  );
}

function connectAsSelf(code: string): Connection {
  const token = tokenFor(code);
  const connection = new Connection(code, token);
  // It is stored, since the approval may come while the page is reloading.
  const seatless = tabStorage.cell(`seatless.${code}`, "");
  connection.standing.watch(() => {
    const { view } = connection.standing.value;
    const seated = view?.me.id !== undefined;
    if (!view || seated !== (seatless.value === token)) return;
    seatless.set(seated ? "" : token);
    if (seated) catchUp(deviceStorage, view);
  });
  return connection;
}

export function Party({ code, screen }: { code: string; screen: boolean }) {
  // A room screen is always a stranger, even in a browser that holds a seat.
  const connection = useMemo(
    () => screen ? new Connection(code, newToken()) : connectAsSelf(code),
    [
      useCell(successor),
    ],
  );
  useEffect(() => connection.start(), [connection]);
  useEffect(() => () => {
    overlay.set(null);
    lastEnding.set(null);
    spoken.rooms = undefined;
  }, [connection]);
  // Read before a reload steps back through the history, which may be all that holds it.
  holderIn(code);
  // The owner's connection stays up during a loan, so that they stay present.
  const loan = useCell(currentLoan);
  const { standing, act } = loan?.connection ?? connection;
  const { view, live, ended } = useCell(standing);
  if (ended) return <DeadEnd reason={ended} />;
  if (ON_SITE && (!view || engine.value.failure)) {
    return (
      <Message title={say.site_one_moment}>
        <Loading />
      </Message>
    );
  }
  if (!view) {
    return (
      <Message title={say.joining_knocking}>
        <p class="hint slow">
          {say.joining_still_nothing}
        </p>
      </Message>
    );
  }
  return <Screens key={loan} {...{ screen, view, live, act, loan }} />;
}
