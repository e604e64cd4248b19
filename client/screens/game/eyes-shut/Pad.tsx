import { mdiChevronDoubleDown, mdiChevronDoubleUp, mdiEyeOff } from "@mdi/js";
import { useEffect } from "preact/hooks";
import { Button } from "../../../components/Button.tsx";
import { Icon } from "../../../components/Icon.tsx";
import { Dialog } from "../../../components/Sheet.tsx";
import { useParty } from "../../../platform/party.ts";
import { hush, speak } from "../../../platform/speech.ts";
import type { GameView } from "../../../protocol.gen.ts";
import { useAnnouncements } from "./announcements.ts";
import { type Cue, CUES, play, statusCue } from "./cues.ts";
import { useGestures } from "./gestures.ts";
import { type Moving, useQuestion } from "./questions.ts";
import { secondsLeft, standing } from "./wording.ts";

function respond(cue: Cue, words: string) {
  hush();
  play(cue);
  speak(words);
}

/** The whole screen as one control. It shows only what the room may hear anyway. */
export function Pad({ game, move, onLeave }: { game: GameView; move: Moving; onLeave(): void }) {
  const { view: { room, can }, live } = useParty();
  const question = useQuestion(game, move);
  const place = room ? `Room ${room.name}` : "No room";
  useAnnouncements(game, question);

  function tellStanding() {
    if (!live) return respond(CUES.failed, "Reconnecting.");
    const cue = [...statusCue(room?.name, secondsLeft(game)), ...question?.cue ?? []];
    respond(cue, `${place}. ${standing(game)} ${question?.text ?? ""}`.trim());
  }

  async function answer(reply: "yes" | "no") {
    if (!question) return respond(CUES[reply], `That means ${reply}. Nobody is asking now.`);
    respond(CUES[reply], `${reply}.`);
    if (!await question[reply]()) respond(CUES.failed, "That did not go through.");
  }

  function leave() {
    respond(CUES.no, "Eyes open.");
    onLeave();
  }

  const needsEyes = game.phase === "over" || can.call !== undefined;
  useEffect(() => {
    if (!needsEyes) return;
    if (!move.pending) play(CUES.turn);
    speak("Open your eyes.");
    onLeave();
  }, [needsEyes]);

  const pad = useGestures({
    tap: tellStanding,
    up: () => answer("yes"),
    down: () => answer("no"),
    hold: leave,
  });
  return (
    <Dialog class={`eyes-shut ${room ? `room-${room.name}` : ""}`} onClose={leave}>
      {(titleId) => (
        <>
          <button type="button" class="pad hold" {...pad}>
            <span class="way">
              <Icon path={mdiChevronDoubleUp} />Swipe up for yes
            </span>
            <span class="stack">
              <Icon path={mdiEyeOff} />
              <b>{place}</b>
              <span aria-live="polite">
                {question?.text ?? "Tap to hear the time. Hold to leave."}
              </span>
            </span>
            <span class="way">
              <Icon path={mdiChevronDoubleDown} />Swipe down for no
            </span>
          </button>
          <div class="pad-head">
            <h2 id={titleId}>Eyes shut</h2>
            <Button onClick={leave}>Leave</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
