import { useEffect, useMemo } from "preact/hooks";
import { useCell } from "../platform/cell.ts";
import { Connection } from "../platform/connection.ts";
import { rememberParty, tokenFor } from "../platform/identity.ts";
import { lazy } from "../platform/lazy.tsx";
import { type Party as PartyState, PartyContext, useDeck } from "../platform/party.ts";
import { ClaimToAnswer, OwnClaim } from "./Claims.tsx";
import { Join } from "./Join.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { DeadEnd, Message } from "./Message.tsx";

const Game = lazy(async () => (await import("./game/Game.tsx")).Game);

function Screens(party: Omit<PartyState, "cards">) {
  const { view, live } = party;
  const cards = useDeck(view.plan, live);
  const member = view.me.id !== undefined;
  useEffect(() => {
    if (!member) return;
    rememberParty(view.party.code);
    Game.prefetch();
  }, [member]);
  return (
    <PartyContext.Provider value={{ ...party, cards }}>
      {!member ? <Join /> : view.game ? <Game key={view.party.game} game={view.game} /> : <Lobby />}
      <OwnClaim />
      <ClaimToAnswer />
      <div role="status">{!live && <p class="reconnecting">Reconnecting…</p>}</div>
    </PartyContext.Provider>
  );
}

export function Party({ code }: { code: string }) {
  const connection = useMemo(() => new Connection(code, tokenFor(code)), [code]);
  useEffect(() => connection.start(), [connection]);
  const { view, live, ended } = useCell(connection.standing);
  if (ended) return <DeadEnd reason={ended} />;
  if (!view) {
    return (
      <Message title="Knocking…">
        <p class="hint slow">Still nothing? Check that you are on the same Wi-Fi as the host.</p>
      </Message>
    );
  }
  return <Screens view={view} live={live} act={connection.act} />;
}
