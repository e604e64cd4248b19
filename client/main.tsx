import "./platform/polyfills.ts";
import { render } from "preact";
import { Notice } from "./components/Sheet.tsx";
import { useCell } from "./platform/cell.ts";
import { meetsFloor } from "./platform/floor.ts";
import { followHistory } from "./platform/history.ts";
import { watchLayout } from "./platform/layout.ts";
import { lazy } from "./platform/lazy.tsx";
import { route } from "./platform/route.ts";
import { shieldUnseenControls } from "./platform/shield.ts";
import { startEngine, whenReady } from "./platform/site/engine.ts";
import { keepForOffline } from "./platform/site/offline.ts";
import { unlockSoundOnTaps } from "./platform/sound.ts";
import { PlaysetLink } from "./screens/builder/PlaysetLink.tsx";
import { Demo } from "./screens/Demo.tsx";
import { Party } from "./screens/Party.tsx";
import { Wait } from "./screens/site/Loading.tsx";
import { atOwnPhonesPage, OwnPhonesPage } from "./screens/site/OwnPhones.tsx";

// A guest comes by a party's link, and never sees it.
const Home = lazy(async () => (await import("./screens/Home.tsx")).Home);
const Computer = lazy(async () => (await import("./screens/computer/Computer.tsx")).Computer);

function App() {
  const { code, screen, demo } = useCell(route);
  return (
    <>
      {code
        ? <Party key={code + screen} code={code} screen={screen} />
        : demo
        ? <Demo />
        : ON_SITE && atOwnPhonesPage()
        ? <OwnPhonesPage />
        : <Home />}
      <PlaysetLink />
      {ON_SITE && <Wait />}
      <Notice />
    </>
  );
}

// The page itself names the browsers it needs, so that it does so however this script fails.
if (meetsFloor()) {
  unlockSoundOnTaps();
  followHistory();
  watchLayout();
  shieldUnseenControls();
  const atDesktop = "desktop" in document.documentElement.dataset;
  render(
    atDesktop
      ? (
        <Computer>
          <App />
        </Computer>
      )
      : <App />,
    document.getElementById("app")!,
  );
  document.getElementById("unstarted")!.remove();
  if (ON_SITE) {
    startEngine();
    // By then the browser has the engine's files, and need not download them twice.
    whenReady(keepForOffline);
  }
}
