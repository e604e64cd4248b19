import { Sheet } from "../../components/Sheet.tsx";
import { useEditor } from "./editor.ts";
import { useLibrary } from "./library.ts";
import { SettingsTab } from "./SettingsTab.tsx";

export function Builder({ onClose }: { onClose(): void }) {
  const editor = useEditor();
  const { library, trouble } = useLibrary();
  return (
    <Sheet title="Cards & rules" onClose={onClose}>
      {library ? <SettingsTab editor={editor} library={library} /> : <p>{trouble}</p>}
    </Sheet>
  );
}
