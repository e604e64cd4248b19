import { mdiUndo } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { IconButton } from "../../components/Icon.tsx";
import { Dialog, Sheet } from "../../components/Sheet.tsx";
import { lazy } from "../../platform/lazy.tsx";
import { PartyContext, useParty } from "../../platform/party.ts";
import type { OwnCard } from "../../protocol.gen.ts";
import "../../styles/builder.css";
import { CardsTab } from "./CardsTab.tsx";
import { type Editor, useEditor } from "./editor.ts";
import { HeadcountContext, useHeadcount } from "./headcount.ts";
import { type Library, useLibrary } from "./library.ts";
import { Outcome } from "./Outcome.tsx";
import { useOwnLibrary } from "./own/described.ts";
import { Workshop } from "./own/workshop.ts";
import { PlaysetsTab } from "./PlaysetsTab.tsx";
import { SavedTab } from "./SavedTab.tsx";
import { SettingsTab } from "./SettingsTab.tsx";
import { useServerCopy } from "./useServerCopy.ts";

const CardEditor = lazy(async () => (await import("./own/CardEditor.tsx")).CardEditor);

const TABS = [
  { name: say.builder_playsets, Tab: PlaysetsTab },
  { name: say.builder_cards, Tab: CardsTab },
  { name: say.builder_settings, Tab: SettingsTab },
  { name: say.builder_saved, Tab: SavedTab },
];

let lastTab = 0;

interface Props {
  library: Library;
  onClose(): void;
}

function Workbench({ editor, library, onClose }: Props & { editor: Editor }) {
  const [tab, setTab] = useState(lastTab);
  const { name, Tab } = TABS[tab];
  return (
    <Dialog class="builder" onClose={onClose}>
      {(titleId) => (
        <>
          <div class="builder-head">
            <h2 id={titleId} class="spoken">{say.builder_title}</h2>
            {TABS.map(({ name }, place) => (
              <button
                key={name}
                type="button"
                class="builder-tab"
                aria-current={place === tab}
                onClick={() => setTab(lastTab = place)}
              >
                {name}
              </button>
            ))}
            <IconButton
              look="step"
              path={mdiUndo}
              label={say.builder_undo}
              off={!editor.canUndo}
              onClick={editor.undo}
            />
          </div>
          <section key={tab} class="builder-body scrolls" aria-label={name}>
            <Tab editor={editor} library={library} />
          </section>
          <Outcome editor={editor} onDone={onClose} />
        </>
      )}
    </Dialog>
  );
}

/** Inside it, own cards are in the library like any other, and the plan is the previewed one. */
function WithOwnCards({ library: boxed, onClose }: Props) {
  const party = useParty();
  const editor = useEditor();
  const [editing, edit] = useState<OwnCard>();
  const { library, unfit } = useOwnLibrary(boxed, editor);
  const cards = library.cards[editor.draft.settings.edition];
  const headcount = useHeadcount(editor.draft);
  const view = { ...party.view, plan: headcount.preview ?? party.view.plan };
  useServerCopy();
  return (
    <PartyContext.Provider value={{ ...party, view, cards }}>
      <Workshop.Provider value={{ editor, unfit, edit }}>
        <HeadcountContext.Provider value={headcount}>
          <Workbench {...{ editor, library, onClose }} />
        </HeadcountContext.Provider>
      </Workshop.Provider>
      {editing && <CardEditor original={editing} editor={editor} onClose={() => edit(undefined)} />}
    </PartyContext.Provider>
  );
}

export function Builder({ onClose }: { onClose(): void }) {
  const { library, trouble } = useLibrary();
  if (library) return <WithOwnCards library={library} onClose={onClose} />;
  return trouble ? <Sheet title={say.builder_title} onClose={onClose}>{trouble}</Sheet> : null;
}
