import { mdiRecordRec } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Switch } from "../../components/Switch.tsx";
import { useCell } from "../../platform/cell.ts";
import { notify } from "../../platform/notice.ts";
import { chime, unmuteFor } from "../../platform/sound.ts";
import type { Call } from "./call.ts";

const RECORD_MS = 3_000;
const METER_EVERY_MS = 100;

function useMicrophones(state: string): MediaDeviceInfo[] {
  const [found, setFound] = useState<MediaDeviceInfo[]>([]);
  useEffect(() => {
    const devices = navigator.mediaDevices as MediaDevices | undefined;
    const list = async () => setFound(await devices?.enumerateDevices() ?? []);
    list();
    devices?.addEventListener("devicechange", list);
    return () => devices?.removeEventListener("devicechange", list);
  }, [state]);
  // Until the microphone is allowed, a browser gives no names.
  return found.filter(({ kind, label }) => kind === "audioinput" && label);
}

export function MicrophoneChoice({ call }: { call: Call }) {
  const state = useCell(call.microphone.state), inUse = call.microphone.deviceId;
  const microphones = useMicrophones(state);
  return (
    <fieldset>
      <legend>
        <h3>{say.call_microphone}</h3>
      </legend>
      {microphones.map(({ deviceId, label }) => (
        <Switch
          key={deviceId}
          group="microphone"
          on={deviceId === inUse}
          onChange={() => call.talkThrough(deviceId)}
        >
          <bdi>{label}</bdi>
        </Switch>
      ))}
      <Switch
        group="microphone"
        on={state !== "on" && state !== "asking"}
        onChange={() => call.talkThrough(null)}
      >
        {say.call_only_listen}
      </Switch>
      {!microphones.length && state !== "insecure" && (
        <Button onClick={() => call.talkThrough()}>{say.call_use_microphone}</Button>
      )}
    </fieldset>
  );
}

/** Records for a moment and plays that back. Returns the function that breaks it off. */
function echo(stream: MediaStream, onPlaying: () => void, onDone: () => void): () => void {
  const recorder = new MediaRecorder(stream), player = new Audio();
  const timer = setTimeout(() => recorder.state === "recording" && recorder.stop(), RECORD_MS);
  recorder.ondataavailable = ({ data }) => {
    player.src = URL.createObjectURL(data);
    player.play().then(onPlaying, ({ name }) => {
      if (name !== "AbortError") notify(say.call_check_failed);
      onDone();
    });
  };
  player.onended = onDone;
  recorder.start();
  return () => {
    clearTimeout(timer);
    recorder.ondataavailable = null;
    if (recorder.state === "recording") recorder.stop();
    player.pause();
    URL.revokeObjectURL(player.src);
  };
}

function Meter({ call }: { call: Call }) {
  const [level, setLevel] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setLevel(call.microphone.loudness()), METER_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return <meter class="voice-meter" aria-label={say.call_level} value={Math.sqrt(2 * level)} />;
}

export function SoundCheck({ call }: { call: Call }) {
  useCell(call.microphone.state);
  const { stream } = call.microphone;
  const [stage, setStage] = useState<"idle" | "recording" | "playing">("idle");
  useEffect(() => {
    if (stage === "idle" || !stream) return setStage("idle");
    call.checking.set(true);
    const stop = echo(stream, () => setStage("playing"), () => setStage("idle"));
    return () => {
      stop();
      call.checking.set(false);
    };
  }, [stage === "idle", stream]);
  return (
    <>
      <h3>{say.call_sound_check}</h3>
      {stream && <Meter call={call} />}
      <div class="row">
        {stream && (
          <Button
            icon={mdiRecordRec}
            onClick={() => setStage(stage === "idle" ? "recording" : "idle")}
          >
            {stage === "idle" ? say.call_hear_yourself : say.call_stop_check}
          </Button>
        )}
        <Button onClick={() => unmuteFor(chime)}>{say.call_play_sound}</Button>
      </div>
      <p class="hint" role="status">{say.call_check_stage({ stage })}</p>
    </>
  );
}
