import { mdiChevronDown, mdiDotsHorizontal } from "@mdi/js";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as say from "words";
import { IconButton } from "../../components/Icon.tsx";
import { useBack } from "../../platform/back.ts";
import { useParty } from "../../platform/party.ts";
import type { ChatView } from "../../protocol.gen.ts";
import "../../styles/chat.css";
import { VoiceBar } from "../voice/VoiceBar.tsx";
import { isAddressed } from "./address.ts";
import { Composer } from "./Composer.tsx";
import { summonChat, summons, useDraft } from "./draft.ts";
import { FoldedChat } from "./FoldedChat.tsx";
import { Log } from "./Log.tsx";
import { OptionsSheet } from "./OptionsSheet.tsx";
import { useShortcuts, useShortcutsOn } from "./shortcuts.ts";
import { ShortcutsSheet } from "./ShortcutsSheet.tsx";
import { useMuted } from "./stored.ts";
import { useLines } from "./unread.ts";
import { useViewport } from "./viewport.ts";
import { VoiceLink } from "./VoiceLink.tsx";

/** Whether a phone's chat is unfolded. It folds for a new card, a call and the verdict. */
function useUnfolded() {
  const { party, game, can } = useParty().view;
  const [unfolded, setUnfolded] = useState(false);
  useLayoutEffect(() => setUnfolded(false), [party.game, !game?.verdict, !can.call]);
  useEffect(() => summons.watch(() => setUnfolded(true)), []);
  return [unfolded, setUnfolded] as const;
}

/** The game makes room for the chat, so the element around them both must know its shape. */
function useAppClasses(names: (string | false | undefined)[]) {
  const classes = names.filter(Boolean).join(" ");
  useLayoutEffect(() => {
    const app = document.getElementById("app")!;
    app.className = classes;
    return () => app.removeAttribute("class");
  }, [classes]);
}

export function Chat({ chat }: { chat: ChatView }) {
  const { can } = useParty().view;
  const { wide, cramped } = useViewport();
  const [unfolded, setUnfolded] = useUnfolded();
  const [following, setFollowing] = useState(true);
  const [sheet, setSheet] = useState<"options" | "shortcuts">();
  const shown = wide || unfolded;
  const { lines, unread, firstMissed } = useLines(chat, shown && following);
  const { muted } = useMuted();
  const draft = useDraft(chat);
  const [keysOn] = useShortcutsOn();
  const panel = useRef<HTMLElement>(null);
  const closeSheet = () => setSheet(undefined);
  const showShortcuts = () => setSheet("shortcuts");

  useShortcuts(keysOn, {
    "T": summonChat,
    "?": showShortcuts,
    "@": () => {
      if (!isAddressed(draft.text)) draft.write(`@ ${draft.text}`.trim());
      summonChat();
    },
  });

  // The button that was pressed is gone, so the focus passes to the one that undoes it.
  function fold(folded: boolean) {
    setUnfolded(!folded);
    const opposite = folded ? ".chat-bar" : ".chat-tools > :last-child";
    requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      panel.current?.querySelector<HTMLElement>(opposite)?.focus();
    });
  }

  const shape = wide ? "beside" : unfolded ? "unfolded" : "folded";
  useBack(shape === "unfolded", () => fold(true));
  useAppClasses([
    `with-chat chat-${shape}`,
    shape === "unfolded" && cramped && "chat-cramped",
    (can.pick || can.call) && "choosing",
    keysOn && "keys-on",
  ]);
  return (
    <aside
      class={`chat ${shape} ${cramped ? "cramped" : ""}`}
      aria-label={say.chat_panel_title}
      ref={panel}
    >
      {!shown && <FoldedChat lines={lines} unread={unread} onOpen={() => fold(false)} />}
      <div class="chat-head">
        <h2>
          {say.chat_panel_title}{" "}
          {muted.length > 0 && <small>{say.chat_panel_muted({ players: muted.length })}</small>}
        </h2>
        <div class="voice-links">
          {chat.rooms.map((room) => <VoiceLink key={room} room={room} />)}
          {!chat.rooms.length && <VoiceLink />}
        </div>
        <div class="chat-tools">
          <IconButton
            path={mdiDotsHorizontal}
            label={say.chat_panel_options}
            onClick={() => setSheet("options")}
          />
          {!wide && (
            <IconButton
              path={mdiChevronDown}
              label={say.chat_panel_fold}
              onClick={() => fold(true)}
            />
          )}
        </div>
      </div>
      <VoiceBar folded={!shown} />
      {shown && (
        <Log
          chat={chat}
          lines={lines}
          unread={unread.length}
          firstMissed={firstMissed}
          following={following}
          onFollow={setFollowing}
        />
      )}
      <Composer chat={chat} />
      {wide && keysOn && (
        <p class="key-hints">
          <span>
            {say.chat_panel_keys_outside}
          </span>
          <span>
            {say.chat_panel_keys_inside}
          </span>
        </p>
      )}
      {sheet === "options" && <OptionsSheet onShortcuts={showShortcuts} onClose={closeSheet} />}
      {sheet === "shortcuts" && <ShortcutsSheet onClose={closeSheet} />}
    </aside>
  );
}
