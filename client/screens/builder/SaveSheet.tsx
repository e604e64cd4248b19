import { useState } from "preact/hooks";
import { Button } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { notify } from "../../platform/notice.ts";
import type { Playset } from "../../protocol.gen.ts";
import { download } from "./playsetFile.ts";
import { isTaken, save } from "./saved.ts";

const oneLine = (text: string) => text.trim().replace(/\s+/g, " ");

export function SaveSheet({ playset, onClose }: { playset: Playset; onClose(): void }) {
  const [name, setName] = useState(playset.name);
  const [blurb, setBlurb] = useState(playset.blurb);
  const [obstacle, setObstacle] = useState<"taken" | "storage">();
  const named = { name: oneLine(name), blurb: oneLine(blurb), choice: playset.choice };

  function keep() {
    if (!save(named)) return setObstacle("storage");
    notify("Saved on this device.");
    onClose();
  }
  function submit(event: Event) {
    event.preventDefault();
    if (!named.name) return notify("Give it a name first.");
    notify("");
    if (isTaken(named.name)) setObstacle("taken");
    else keep();
  }
  function rename(name: string) {
    setName(name);
    setObstacle(undefined);
  }

  return (
    <Sheet title="Save a playset" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <div role="alert" class="alerts">
          {obstacle === "taken" && (
            <div class="problem stack">
              <p>
                You already have a playset called{" "}
                <bdi>{named.name}</bdi>. Change the name to keep both.
              </p>
              <Button onClick={keep}>Replace the old one</Button>
            </div>
          )}
          {obstacle === "storage" && (
            <div class="problem stack">
              <p>Not saved: this browser's storage is full or switched off.</p>
              <Button onClick={() => download(named)}>Export a file instead</Button>
            </div>
          )}
        </div>
        <div class="field-row">
          <label>
            Name
            <input
              value={name}
              onInput={(event) => rename(event.currentTarget.value)}
              maxLength={60}
              dir="auto"
              autocomplete="off"
              autofocus
            />
          </label>
        </div>
        <div class="field-row">
          <label>
            What makes it fun (optional)
            <input
              value={blurb}
              onInput={(event) => setBlurb(event.currentTarget.value)}
              maxLength={200}
              dir="auto"
              autocomplete="off"
            />
          </label>
        </div>
        <Button look="primary">Save</Button>
      </form>
    </Sheet>
  );
}
