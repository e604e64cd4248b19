import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import { useCell } from "../../../platform/cell.ts";
import { ringBell, unmuteFor } from "../../../platform/sound.ts";
import { hasVoice, hush, speak } from "../../../platform/speech.ts";
import { CUES, play, statusCue } from "./cues.ts";

const GESTURES = [
  [say.eyes_tap, say.eyes_key_space, say.eyes_tap_meaning],
  [say.eyes_up, "↑", say.eyes_up_meaning],
  [say.eyes_down, "↓", say.eyes_down_meaning],
  [say.eyes_hold, say.eyes_key_escape, say.eyes_hold_meaning],
];

const sounds = (): [string, () => void][] => [
  [say.eyes_sound_request, () => play(CUES.request)],
  [say.eyes_sound_lead, () => play(CUES.lead)],
  [say.eyes_sound_turn, () => play(CUES.turn)],
  [say.eyes_sound_hostages, () => play(CUES.hostages)],
  [say.eyes_sound_move, () => play(CUES.move)],
  [say.eyes_sound_secret, () => play(CUES.secret)],
  [say.eyes_sound_bell, ringBell],
  [say.eyes_sound_standing, () => play(statusCue("B", 80))],
];

export function Lesson({ onStart, onClose }: { onStart(): void; onClose(): void }) {
  const canSpeak = useCell(hasVoice);
  function start() {
    unmuteFor(() => play(CUES.yes));
    hush();
    speak(say.eyes_welcome);
    onStart();
  }
  return (
    <Sheet title={say.eyes_play} onClose={onClose}>
      <p>{say.eyes_one_control}</p>
      <dl class="gestures">
        {GESTURES.map(([gesture, key, meaning]) => (
          <div key={gesture}>
            <dt>
              {gesture} <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        {canSpeak ? say.eyes_has_voice : say.eyes_no_voice} {say.eyes_auto_lock}
      </p>
      <details>
        <summary>{say.eyes_hear_sounds}</summary>
        <div class="sounds">
          {sounds().map(([name, sound]) => (
            <Button
              key={name}
              onClick={() => unmuteFor(sound)}
            >
              {name}
            </Button>
          ))}
        </div>
        <p class="hint">
          {say.eyes_notes_meaning}
        </p>
      </details>
      <Button look="primary" onClick={start}>{say.eyes_start}</Button>
    </Sheet>
  );
}
