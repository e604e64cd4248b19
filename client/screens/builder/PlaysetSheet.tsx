import { useState } from "preact/hooks";
import { Button } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import type { Playset } from "../../protocol.gen.ts";
import type { Library } from "./library.ts";
import { PlaysetContents } from "./PlaysetContents.tsx";
import { forget } from "./saved.ts";
import { SaveSheet } from "./SaveSheet.tsx";
import { ShareSheet } from "./ShareSheet.tsx";

interface Props {
  playset: Playset;
  library: Library;
  saved?: boolean;
  whyNot?: string;
  onUse(): void;
  onClose(): void;
}

export function PlaysetSheet({ playset, library, saved, whyNot, onUse, onClose }: Props) {
  const [task, setTask] = useState<"save" | "share" | "delete">();
  const back = () => setTask(undefined);
  function use() {
    onUse();
    onClose();
  }
  return (
    <Sheet title={<bdi>{playset.name}</bdi>} onClose={onClose}>
      <PlaysetContents playset={playset} library={library} />
      {whyNot && <p class="barred">Not on one phone. {whyNot}</p>}
      <div class="row sheet-actions">
        {saved
          ? <Button onClick={() => setTask("delete")}>Delete</Button>
          : <Button onClick={() => setTask("save")}>Save</Button>}
        <Button onClick={() => setTask("share")}>Share</Button>
        <Button look="primary" why={whyNot} onClick={use}>Use</Button>
      </div>
      {task === "save" && <SaveSheet playset={playset} onClose={back} />}
      {task === "share" && <ShareSheet playset={playset} onClose={back} />}
      {task === "delete" && (
        <Sheet title="Delete this playset?" onClose={back}>
          <p>
            <bdi>{playset.name}</bdi> will be gone from this device for good.
          </p>
          <Button onClick={() => forget(playset)}>Delete it</Button>
          <Button look="primary" onClick={back}>Keep it</Button>
        </Sheet>
      )}
    </Sheet>
  );
}
