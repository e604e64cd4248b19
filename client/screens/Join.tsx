import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../components/Button.tsx";
import { Credits } from "../components/Credits.tsx";
import { NameForm } from "../components/NameForm.tsx";
import { Poster, Wordmark } from "../components/Scene.tsx";
import { tokenBeside } from "../platform/identity.ts";
import { lazy } from "../platform/lazy.tsx";
import { namedIn, useParty } from "../platform/party.ts";
import { LanguageButton } from "./languages/LanguageButton.tsx";
import { OtherSeats } from "./OtherSeats.tsx";

const SeatChooser = lazy(async () => (await import("./SeatSheets.tsx")).SeatChooser);
const SeatOffer = lazy(async () => (await import("./SeatSheets.tsx")).SeatOffer);

const folded = (name: string) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

export function Join() {
  const { view: { party, game, me, can }, act, nameOf } = useParty();
  const [claiming, setClaiming] = useState(false);
  const [namesake, setNamesake] = useState<number>();
  async function join(name: string) {
    const seated = namedIn(can.claim_seat).find((id) => folded(nameOf(id)) === folded(name));
    if (seated) setNamesake(seated);
    else await act({ do: "join", name, beside: tokenBeside(party.code, party.host) });
  }
  return (
    <main class="poster">
      <LanguageButton corner />
      <Wordmark />
      <Poster />
      <p class="tagline">
        {me.gone ?? (party.locked
          ? say.joining_locked
          : game && !game.verdict
          ? say.joining_under_way
          : say.joining_invited({ code: party.code }))}
      </p>
      <div class="stack">
        <NameForm submit={say.joining_join} focused onName={join} />
        <Button look="quiet" onClick={() => setClaiming(true)}>
          {say.joining_already_playing}
        </Button>
        <OtherSeats />
      </div>
      <Credits />
      {claiming && <SeatChooser onClose={() => setClaiming(false)} />}
      {namesake && <SeatOffer player={namesake} onClose={() => setNamesake(undefined)} />}
    </main>
  );
}
