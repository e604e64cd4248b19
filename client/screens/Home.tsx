import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../components/Button.tsx";
import { Credits } from "../components/Credits.tsx";
import { FieldForm } from "../components/Field.tsx";
import { NameForm } from "../components/NameForm.tsx";
import { Poster, Wordmark } from "../components/Scene.tsx";
import { Sheet } from "../components/Sheet.tsx";
import { explain, fetchLinks } from "../platform/api.ts";
import { recentParty } from "../platform/identity.ts";
import { notify } from "../platform/notice.ts";
import { navigate, readCode } from "../platform/route.ts";
import { host, joiningAs } from "./hosting.ts";
import { HowToPlayButton } from "./HowToPlayButton.tsx";
import { LanguageButton } from "./languages/LanguageButton.tsx";
import { OtherWays } from "./OtherWays.tsx";
import { OpenGameFile } from "./recap/OpenGameFile.tsx";
import { OwnPhonesSheet } from "./site/OwnPhones.tsx";
import { Readiness, Start } from "./site/Start.tsx";

function enter(typed: string, page = "") {
  const code = readCode(typed);
  if (!code) return notify(say.home_code_has_five_letters);
  fetchLinks(code).then(() => navigate(`/${code}${page}`), (error) => notify(explain(error)));
}

function CodeForm({ label, action, page }: { label: string; action: string; page?: string }) {
  return (
    <FieldForm
      label={label}
      submit={action}
      onSubmit={(typed) => enter(typed, page)}
      class="code-field"
      autocapitalize="characters"
      spellcheck={false}
      enterkeyhint="go"
    />
  );
}

export function Home() {
  const [sheetOpen, setSheetOpen] = useState(false);
  const close = () => setSheetOpen(false);
  const recent = recentParty();
  return (
    <main class="poster home">
      <LanguageButton corner />
      <Wordmark />
      <Poster />
      <p class="tagline">
        {say.home_tagline}
      </p>
      <div class="stack">
        {ON_SITE ? <Start /> : (
          <>
            {recent && (
              <Button onClick={() => enter(recent)}>
                {say.home_back_to_party({ code: recent })}
              </Button>
            )}
            <NameForm submit={say.home_host} optional onName={(name) => host(joiningAs(name))} />
            <CodeForm label={say.home_got_a_code} action={say.home_join} />
          </>
        )}
        <OtherWays onMoreDevices={() => setSheetOpen(true)} />
        {ON_SITE && <Readiness />}
        <div class="row">
          <HowToPlayButton look="quiet" />
          <Button look="quiet" onClick={() => navigate("/?demo")}>{say.home_try_with_bots}</Button>
        </div>
        {!ON_SITE && <small>{say.home_far_apart}</small>}
        <OpenGameFile />
      </div>
      <Credits />
      {sheetOpen && (ON_SITE
        ? <OwnPhonesSheet onClose={close} />
        : (
          <Sheet title={say.home_room_screen} onClose={close}>
            <p>{say.home_room_screen_purpose}</p>
            <CodeForm
              label={say.home_games_code}
              action={say.home_show_room_screen}
              page="/screen"
            />
          </Sheet>
        ))}
    </main>
  );
}
