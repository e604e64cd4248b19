import { useState } from "preact/hooks";
import * as say from "words";
import { FileButton, SheetButton } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { useCell } from "../../platform/cell.ts";
import { sameChoice } from "./choice.ts";
import type { Editor } from "./editor.ts";
import { type Library, readFile, type Reading } from "./library.ts";
import { PasteForm } from "./PasteForm.tsx";
import { PlaysetRow, useWhyNot } from "./PlaysetRow.tsx";
import { PlaysetSheet } from "./PlaysetSheet.tsx";
import { useSaved } from "./saved.ts";
import { SaveSheet } from "./SaveSheet.tsx";
import { serverCopy } from "./serverCopy.ts";

export function SavedTab({ editor, library }: { editor: Editor; library: Library }) {
  const saved = useSaved();
  const copies = Object.values(useCell(serverCopy));
  const notCopied = copies.find((copy) => copy.trouble)?.trouble;
  const whyNot = useWhyNot(library);
  const [{ playset: imported, damage, trouble }, setReading] = useState<Reading>({});
  const dismiss = () => setReading({});
  const { name = "", blurb = "" } =
    [...saved, ...library.playsets].find(({ choice }) => sameChoice(choice, editor.draft)) ?? {};
  const current = { name, blurb, choice: editor.draft };
  return (
    <div class="stack">
      <SheetButton
        look="primary"
        opens={(close) => <SaveSheet playset={current} onClose={close} />}
      >
        {say.builder_save_these}
      </SheetButton>
      {saved.length
        ? (
          <ul class="offers">
            {saved.map((playset) => (
              <PlaysetRow key={playset.name} saved {...{ playset, editor, library }} />
            ))}
          </ul>
        )
        : (
          <p class="hint">
            {say.builder_nothing_saved}
          </p>
        )}
      <small>
        {copies.length && copies.every((copy) => copy.whole)
          ? say.planning_kept_by_server
          : say.builder_kept_for({ address: location.host })}
      </small>
      {notCopied && <p class="problem">{notCopied}</p>}
      <hr />
      <FileButton onFile={(file) => readFile(file).then(setReading)}>
        {say.builder_import}
      </FileButton>
      <PasteForm draft={editor.draft} library={library} onRead={setReading} />
      {imported && (
        <PlaysetSheet
          playset={imported}
          library={library}
          whyNot={whyNot(imported)}
          editor={editor}
          onClose={dismiss}
        />
      )}
      {(damage ?? trouble) && (
        <Sheet title={say.builder_not_imported} onClose={dismiss}>
          <p class="problem" role="alert">{damage ?? trouble}</p>
        </Sheet>
      )}
    </div>
  );
}
