import { useLayoutEffect } from "preact/hooks";
import * as say from "words";
import { numbered, useParty } from "../../platform/party.ts";
import { useStoredForSeat } from "../../platform/progress.ts";
import { tabStorage } from "../../platform/storage.ts";
import type { ChatView } from "../../protocol.gen.ts";
import type { Audience } from "./address.ts";

export function useAudiences(chat: ChatView) {
  const { me, nameOf } = useParty();
  const aloud: Audience[] = chat.rooms.length
    ? chat.rooms.map((room) => ({
      name: chat.rooms.length > 1
        ? say.chat_panel_address_room({ room })
        : say.chat_panel_address_own_room,
      to: undefined,
      room,
    }))
    : [{ name: say.chat_panel_address_everyone, to: undefined }];
  const whispered: Audience[] = (chat.earshot ?? []).filter((player) => player !== me)
    .map((player) => ({ name: nameOf(player), to: player }));
  return { aloud, whispered };
}

/** Every member, and those who have left: a line for "Sam B" is not for Sam once Sam B is gone. */
export function useEveryone(): Audience[] {
  const { members } = useParty().view.party;
  const [met, setMet] = useStoredForSeat<Audience[]>(tabStorage, "chat-names", []);
  const present = numbered(members).map(([to, { name }]) => ({ name, to }));
  const taken = new Set(present.map(({ name }) => name.toLowerCase()));
  const everyone = [...present, ...met.filter(({ name }) => !taken.has(name.toLowerCase()))];
  useLayoutEffect(() => setMet(everyone), [JSON.stringify(present)]);
  return everyone;
}
