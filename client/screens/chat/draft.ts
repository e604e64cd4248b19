import * as say from "words";
import { Cell } from "../../platform/cell.ts";
import { notify } from "../../platform/notice.ts";
import { type RoomName, useParty } from "../../platform/party.ts";
import { useStoredForSeat } from "../../platform/progress.ts";
import { tabStorage } from "../../platform/storage.ts";
import type { ChatView } from "../../protocol.gen.ts";
import { isAddressed } from "./address.ts";
import { whyTooLong } from "./length.ts";

/** A whisper keeps its `to` until the writer chooses otherwise, whoever leaves the room. */
export interface Draft {
  text: string;
  to?: number;
  room?: RoomName;
  /** The `listeners` that the text was written for, where that is known. */
  writtenFor?: string;
}

type Addressee = Pick<Draft, "to" | "room">;

/** Counts the requests to open the chat and put the cursor in it. */
export const summons = new Cell(0);
export const summonChat = () => summons.set(summons.value + 1);

export function useDraft(chat: ChatView) {
  const { view: { party }, act, live } = useParty();
  const [draft, change] = useStoredForSeat<Draft>(tabStorage, "chat-draft", { text: "" });
  const roomFor = (wish: Addressee) =>
    chat.rooms.find((room) => room === wish.room) ?? chat.rooms.at(0);
  const { text, to } = draft;
  const room = roomFor(draft);

  /** A room has other people in it after each deal. */
  function listeners(wish: Addressee): string {
    if (wish.to !== undefined) return `player ${wish.to}`;
    return chat.rooms.length ? `room ${roomFor(wish)} of game ${party.game}` : "everyone";
  }

  /** The text has followed its writer to other listeners, and waits for their word. */
  const strayed = !!text.trim() && !isAddressed(text) && draft.writtenFor !== listeners(draft);

  const write = (text: string) =>
    change((now) => ({ ...now, text, ...!now.text.trim() && { writtenFor: listeners(now) } }));

  const address = (wish: Addressee & { text?: string }) =>
    change((now) => ({ ...now, ...wish, writtenFor: listeners({ ...now, ...wish }) }));

  /** Words that come back join any that were typed meanwhile, maybe for someone else. */
  const takeBack = () =>
    change((now) => ({
      ...now,
      text: `${text} ${now.text}`.trim(),
      to: to ?? now.to,
      writtenFor: now.text.trim() && now.writtenFor !== draft.writtenFor
        ? undefined
        : draft.writtenFor,
    }));

  async function send() {
    if (!text.trim()) return;
    if (strayed) return notify(say.chat_panel_not_sent({ reason: say.chat_panel_strayed }));
    const excess = whyTooLong(text);
    if (excess) return notify(say.chat_panel_not_sent({ reason: excess }));
    if (!live) return notify(say.chat_panel_reconnecting);
    write("");
    if (!await act({ do: "say", text, ...to === undefined ? { room } : { to } })) takeBack();
  }

  function whisperTo(player: number) {
    address({ to: player });
    summonChat();
  }

  return { text, to, room, strayed, write, address, send, whisperTo };
}
