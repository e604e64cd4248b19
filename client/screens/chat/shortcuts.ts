import { useLayoutEffect, useRef } from "preact/hooks";
import * as say from "words";
import { deviceStorage, useStored } from "../../platform/storage.ts";

export const SHORTCUTS = [
  ["T", say.chat_panel_key_talk],
  ["@", say.chat_panel_key_whisper],
  [say.chat_panel_escape, say.chat_panel_key_leave],
  ["C", say.chat_panel_key_card],
  ["S", say.chat_panel_key_seen],
  ["V", say.chat_panel_key_secret],
  ["Y", say.chat_panel_key_accept],
  ["N", say.chat_panel_key_decline],
  ["M", say.call_key],
  ["?", say.chat_panel_key_list],
];

const TEXT_FIELDS = "input:not([type=checkbox], [type=radio]), select, textarea";

export const useShortcutsOn = () => useStored(deviceStorage, "shortcuts", true);

function isShortcut(event: KeyboardEvent): boolean {
  const modified = (event.ctrlKey || event.metaKey) && !event.altKey;
  const typing = (event.target as Element).matches(TEXT_FIELDS);
  const chord = modified || (event.altKey && /^\w$/.test(event.key));
  return event.isTrusted && !chord && !typing && !document.querySelector("dialog[open]");
}

/** Runs `commands` by key. Any other key works the button on screen that names it in `data-key`. */
export function useShortcuts(on: boolean, commands: Record<string, (() => void) | undefined>) {
  const latest = useRef(commands);
  latest.current = commands;
  useLayoutEffect(() => {
    if (!on) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let held: { button: HTMLElement; code: string } | undefined;
    const tellHeld = (type: string, key: string) =>
      held?.button.dispatchEvent(new KeyboardEvent(type, { key }));

    function release() {
      tellHeld("keyup", " ");
      held = undefined;
    }

    function press(event: KeyboardEvent) {
      if (!isShortcut(event)) return;
      if (event.key.startsWith("Arrow")) return void tellHeld("keydown", event.key);
      const key = event.key.toUpperCase();
      const command = latest.current[key];
      const button = document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
      if (!command && !button) return;
      event.preventDefault();
      if (event.repeat) return;
      release();
      if (command) return command();
      if (!button?.matches(".hold")) return button?.click();
      held = { button, code: event.code };
      tellHeld("keydown", " ");
    }

    addEventListener("keydown", press, options);
    addEventListener("keyup", (event) => event.code === held?.code && release(), options);
    return () => listening.abort();
  }, [on]);
}
