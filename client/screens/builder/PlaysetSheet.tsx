import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import type { Playset } from "../../protocol.gen.ts";
import { ChangeList } from "./ChangeList.tsx";
import { adopt } from "./changes.ts";
import type { Editor } from "./editor.ts";
import type { Library } from "./library.ts";
import { PlaysetContents } from "./PlaysetContents.tsx";
import { forget } from "./saved.ts";
import { SaveSheet } from "./SaveSheet.tsx";
import { ShareSheet } from "./ShareSheet.tsx";

interface Props {
  playset: Playset;
  editor: Editor;
  library: Library;
  saved?: boolean;
  whyNot?: string;
  onClose(): void;
}

export function PlaysetSheet({ playset, editor, library, saved, whyNot, onClose }: Props) {
  const [task, setTask] = useState<"save" | "share" | "delete">();
  const back = () => setTask(undefined);
  function use() {
    adopt(editor, playset.choice);
    onClose();
  }
  return (
    <Sheet title={<bdi>{playset.name}</bdi>} onClose={onClose}>
      <ChangeList from={editor.draft} to={playset.choice} />
      <PlaysetContents playset={playset} library={library} />
      {whyNot && <p class="barred">{say.builder_not_on_one_phone({ reason: whyNot })}</p>}
      <div class="row sheet-actions">
        {saved
          ? <Button onClick={() => setTask("delete")}>{say.builder_delete}</Button>
          : <Button onClick={() => setTask("save")}>{say.builder_save}</Button>}
        <Button onClick={() => setTask("share")}>{say.builder_share}</Button>
        <Button look="primary" why={whyNot} onClick={use}>{say.builder_use}</Button>
      </div>
      {task === "save" && <SaveSheet playset={playset} onClose={back} />}
      {task === "share" && <ShareSheet playset={playset} onClose={back} />}
      {task === "delete" && (
        <Sheet title={say.builder_delete_question} onClose={back}>
          <p>
            {say.builder_delete_warning({ name: <bdi>{playset.name}</bdi> })}
          </p>
          <Button onClick={() => forget(playset)}>{say.builder_delete_it}</Button>
          <Button look="primary" onClick={back}>{say.builder_keep_it}</Button>
        </Sheet>
      )}
    </Sheet>
  );
}
