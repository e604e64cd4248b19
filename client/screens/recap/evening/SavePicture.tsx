import { mdiImage } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { saveFile } from "../../../platform/download.ts";
import { notify } from "../../../platform/notice.ts";
import type { EveningView } from "../../../protocol.gen.ts";
import { drawEvening } from "./picture.ts";

const bringIntoView = ({ currentTarget }: { currentTarget: HTMLElement }) =>
  currentTarget.previousElementSibling?.scrollIntoView({ block: "center" });

/** The picture is shown too, since a browser may hold back a download from `http://`. */
export function SavePicture({ evening }: { evening: EveningView }) {
  const [shown, setShown] = useState<string>();
  useEffect(() => setShown(undefined), [JSON.stringify(evening)]);
  async function save() {
    const canvas = await drawEvening(evening);
    const file = await new Promise<Blob | null>((done) =>
      canvas ? canvas.toBlob(done) : done(null)
    );
    if (!canvas || !file) return notify(say.evening_screen_no_picture);
    saveFile("tworooms-evening.png", file);
    setShown(canvas.toDataURL());
  }
  return (
    <div class="stack evening-picture">
      <Button look="primary" icon={mdiImage} onClick={save}>{say.evening_screen_save}</Button>
      {shown && (
        <>
          <p class="hint" role="status">{say.evening_screen_keep_it}</p>
          <img src={shown} alt={say.evening_screen_picture} onLoad={bringIntoView} />
        </>
      )}
    </div>
  );
}
