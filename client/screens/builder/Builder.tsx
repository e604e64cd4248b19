import { mdiUndo } from "@mdi/js";
import { useState } from "preact/hooks";
import { Dialog, Sheet } from "../../components/Sheet.tsx";
import { PartyContext, useParty } from "../../platform/party.ts";
import "../../styles/builder.css";
import { CardsTab } from "./CardsTab.tsx";
import { spelledOut } from "./choice.ts";
import { useEditor } from "./editor.ts";
import { type Library, useLibrary } from "./library.ts";
import { Outcome } from "./Outcome.tsx";
import { PlaysetsTab } from "./PlaysetsTab.tsx";
import { SavedTab } from "./SavedTab.tsx";
import { SettingsTab } from "./SettingsTab.tsx";
import { Step } from "./Step.tsx";

const TITLE = "Cards & rules";
const TABS = { Playsets: PlaysetsTab, Cards: CardsTab, Settings: SettingsTab, Saved: SavedTab };
type TabName = keyof typeof TABS;

let lastTab: TabName = "Playsets";

function Workbench({ library, onClose }: { library: Library; onClose(): void }) {
  const editor = useEditor();
  const { live } = useParty();
  const [tab, setTab] = useState(lastTab);
  const Tab = TABS[tab];
  return (
    <Dialog class="builder" onClose={onClose}>
      {(titleId) => (
        <>
          <div class="builder-head">
            <h2 id={titleId} class="spoken">{TITLE}</h2>
            {(Object.keys(TABS) as TabName[]).map((name) => (
              <button
                key={name}
                type="button"
                class="builder-tab"
                aria-current={name === tab}
                onClick={() => setTab(lastTab = name)}
              >
                {name}
              </button>
            ))}
            <Step icon={mdiUndo} label="Undo" off={!editor.canUndo} onStep={editor.undo} />
          </div>
          <section key={tab} class="builder-body" aria-label={tab}>
            <Tab editor={editor} library={library} />
          </section>
          <Outcome editor={editor} onDone={onClose} />
          {!live && <p class="reconnecting">Reconnecting…</p>}
        </>
      )}
    </Dialog>
  );
}

export function Builder({ onClose }: { onClose(): void }) {
  const party = useParty();
  const { library, trouble } = useLibrary();
  if (!library) {
    return trouble ? <Sheet title={TITLE} onClose={onClose}>{trouble}</Sheet> : null;
  }
  const cards = library.cards[spelledOut(party.view.plan.choice).settings.edition];
  return (
    <PartyContext.Provider value={{ ...party, cards }}>
      <Workbench library={library} onClose={onClose} />
    </PartyContext.Provider>
  );
}
