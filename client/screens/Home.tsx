import { useState } from "preact/hooks";
import { Button } from "../components/Button.tsx";
import { Credits } from "../components/Credits.tsx";
import { NameForm } from "../components/NameForm.tsx";
import { Poster, Wordmark } from "../components/Scene.tsx";
import { Sheet } from "../components/Sheet.tsx";
import { explain, fetchLinks, hostParty } from "../platform/api.ts";
import { recentParty } from "../platform/identity.ts";
import { notify } from "../platform/notice.ts";
import { navigate, readCode } from "../platform/route.ts";
import { HowToPlayButton } from "./HowToPlayButton.tsx";
import { OtherWays } from "./OtherWays.tsx";
import { OpenGameFile } from "./recap/OpenGameFile.tsx";

async function host(name: string) {
  try {
    const { code, refusal } = await hostParty(name ? [{ do: "join", name }] : []);
    navigate(`/${code}`);
    if (refusal) notify(refusal);
  } catch (error) {
    notify(explain(error));
  }
}

function enter(typed: string, page = "") {
  const code = readCode(typed);
  if (!code) return notify("A code has five letters. It is on the host's screen.");
  fetchLinks(code).then(() => navigate(`/${code}${page}`), (error) => notify(explain(error)));
}

function CodeForm({ label, action, page }: { label: string; action: string; page?: string }) {
  const [typed, setTyped] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    enter(typed, page);
  }
  return (
    <form class="field-row" onSubmit={submit}>
      <label>
        {label}
        <input
          class="code-field"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <Button>{action}</Button>
    </form>
  );
}

export function Home() {
  const [askingCode, setAskingCode] = useState(false);
  const recent = recentParty();
  return (
    <main class="poster home">
      <h1>
        <Wordmark />
      </h1>
      <Poster />
      <p class="tagline">
        One President. One Bomber.<br />Trust nobody.
      </p>
      <div class="stack">
        {recent && <Button onClick={() => enter(recent)}>Back to party {recent}</Button>}
        <NameForm submit="Host a game" optional onName={host} />
        <CodeForm label="Got a code?" action="Join a game" />
        <OtherWays onRoomScreen={() => setAskingCode(true)} />
        <div class="row">
          <HowToPlayButton look="quiet" />
          <Button look="quiet" onClick={() => navigate("/?demo")}>Try it with bots</Button>
        </div>
        <small>Far apart? Host a game and turn on remote play.</small>
        <OpenGameFile />
      </div>
      <Credits />
      {askingCode && (
        <Sheet title="Room screen" onClose={() => setAskingCode(false)}>
          <p>Make this device the clock and the bell for a room. It shows no secrets.</p>
          <CodeForm label="The game's code" action="Show it" page="/screen" />
        </Sheet>
      )}
    </main>
  );
}
