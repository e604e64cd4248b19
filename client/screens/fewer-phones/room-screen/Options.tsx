import { mdiCog, mdiFullscreen } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { IconButton } from "../../../components/Icon.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import { navigate } from "../../../platform/route.ts";
import { LanguageButton } from "../../languages/LanguageButton.tsx";
import { SoundCheck } from "../display/SoundCheck.tsx";
import { StationChooser } from "../display/Station.tsx";

function toggleFullScreen() {
  const done = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  done.catch(() => {});
}

/** With `spelledOut`, for a screen that has just been opened, the button says what it is for. */
export function Options({ spelledOut }: { spelledOut?: boolean }) {
  const [open, setOpen] = useState(false);
  const label = say.room_screen_set_up;
  return (
    <>
      {spelledOut
        ? <Button onClick={() => setOpen(true)}>{label}</Button>
        : <IconButton path={mdiCog} label={label} onClick={() => setOpen(true)} />}
      {document.fullscreenEnabled && (
        <IconButton
          path={mdiFullscreen}
          label={say.room_screen_full_screen}
          onClick={toggleFullScreen}
        />
      )}
      {open && (
        <Sheet title={say.room_screen_title} onClose={() => setOpen(false)}>
          <StationChooser />
          <LanguageButton />
          <SoundCheck />
          <Button look="quiet" onClick={() => navigate("/")}>{say.room_screen_leave}</Button>
        </Sheet>
      )}
    </>
  );
}
