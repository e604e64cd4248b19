import { mdiMicrophone, mdiMicrophoneOff } from "@mdi/js";
import { useEffect } from "preact/hooks";
import * as say from "words";
import { Icon } from "../../components/Icon.tsx";
import { useCell } from "../../platform/cell.ts";
import { isVirtual } from "../../platform/press.ts";
import type { Call } from "./call.ts";

const HOLD_KEYS = [" ", "Enter"];

function PushToTalk({ call: { pushed } }: { call: Call }) {
  const held = useCell(pushed);
  const release = () => pushed.set(false);
  // A key that is let go in another window is never heard of.
  useEffect(() => {
    addEventListener("blur", release);
    return () => {
      removeEventListener("blur", release);
      release();
    };
  }, []);
  function key(event: KeyboardEvent) {
    if (!HOLD_KEYS.includes(event.key)) return;
    event.preventDefault();
    pushed.set(event.type === "keydown");
  }
  return (
    <button
      type="button"
      class={`icon-button hold voice-microphone ${held ? "live" : ""}`}
      aria-label={say.call_hold_to_talk}
      title={say.call_hold_to_talk}
      aria-pressed={held}
      data-key="M"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        pushed.set(true);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onBlur={release}
      onKeyDown={key}
      onKeyUp={key}
      // A screen reader cannot hold, so its click starts or ends the talk.
      onClick={(event) => isVirtual(event) && pushed.set(!pushed.value)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon path={held ? mdiMicrophone : mdiMicrophoneOff} />
    </button>
  );
}

export function MicrophoneButton({ call }: { call: Call }) {
  const on = useCell(call.microphone.state) === "on";
  const muted = useCell(call.muted);
  if (useCell(call.pushToTalk) && on) return <PushToTalk call={call} />;
  const label = !on ? say.call_use_microphone : muted ? say.call_unmute : say.call_mute;
  return (
    <button
      type="button"
      class={`icon-button voice-microphone ${on && !muted ? "live" : ""}`}
      aria-label={label}
      title={label}
      data-key="M"
      data-purpose="microphone"
      onClick={() => on ? call.muted.set(!muted) : call.talkThrough()}
    >
      <Icon path={on && !muted ? mdiMicrophone : mdiMicrophoneOff} />
    </button>
  );
}
