import { mdiLock, mdiSend } from "@mdi/js";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Name } from "../../components/Name.tsx";
import { useCell } from "../../platform/cell.ts";
import { notify } from "../../platform/notice.ts";
import { useParty } from "../../platform/party.ts";
import type { ChatView } from "../../protocol.gen.ts";
import { type Audience, isAddressed, meantBy, readAddress } from "./address.ts";
import { useAudiences, useEveryone } from "./audiences.ts";
import { summons, useDraft } from "./draft.ts";
import { EmojiPalette } from "./EmojiPalette.tsx";
import { whyTooLong } from "./length.ts";
import { Phrasebook } from "./Phrasebook.tsx";

const keyOf = ({ to, room }: Omit<Audience, "name">) => String(to ?? room ?? "all");

/** A tap that took the focus from the field would close the on-screen keyboard. */
const keepFocus = (event: Event) => event.preventDefault();

export function Composer({ chat }: { chat: ChatView }) {
  const { me, nameOf } = useParty();
  const { text, to, room, strayed, write, address: addressTo, send } = useDraft(chat);
  const { aloud, whispered } = useAudiences(chat);
  const audiences = [...whispered, ...aloud];
  const whispering = to !== undefined;
  const stranded = whispering && !whispered.some((audience) => audience.to === to);
  const nameable = [...useEveryone(), ...aloud];
  const inReach = (audience: Audience) => audiences.some((each) => keyOf(each) === keyOf(audience));
  const address = isAddressed(text) ? readAddress(text, nameable) : undefined;
  const fitting = (address?.mayName.length ? address.mayName : address?.names)?.filter(inReach);
  const excess = whyTooLong(text);
  const field = useRef<HTMLInputElement>(null);

  const summoned = useCell(summons);
  const answered = useRef(summoned);
  useLayoutEffect(() => {
    if (answered.current === summoned) return;
    answered.current = summoned;
    // A sheet that is closing must let go of the focus first.
    queueMicrotask(() => {
      field.current?.focus();
      if (text.startsWith("@ ")) field.current?.setSelectionRange(1, 1);
    });
  }, [summoned]);

  const inRooms = chat.rooms.length > 0;
  useLayoutEffect(() => {
    if (!inRooms && !text) addressTo({ to: undefined });
  }, [inRooms]);

  const choose = ({ name: _, ...audience }: Audience, text: string) =>
    addressTo({ ...audience, text });

  function type({ value, selectionStart }: HTMLInputElement, composing = false) {
    const typed = isAddressed(value) && !composing
      ? readAddress(value, nameable, selectionStart ?? undefined)
      : undefined;
    if (typed?.settled && inReach(typed.names[0])) choose(typed.names[0], typed.rest);
    else write(value);
  }

  function whyNotFor([audience, namesake]: Audience[]): string {
    if (chat.why_not_whisper) return chat.why_not_whisper;
    if (!audience) return say.chat_panel_no_such_name;
    if (namesake) return say.chat_panel_several_names;
    return audience.to === me
      ? say.chat_panel_own_name
      : say.chat_panel_out_of_reach({ name: audience.name });
  }

  // What starts with @ was meant for one person, so it is never sent as it stands.
  function submit(event: Event) {
    event.preventDefault();
    if (!address) return send();
    const { meant, rest } = meantBy(address, inReach);
    if (meant.length === 1 && inReach(meant[0])) return choose(meant[0], rest);
    notify(say.chat_panel_not_sent({ reason: whyNotFor(meant) }));
  }

  if (chat.why_not) return <p class="composer hushed">{chat.why_not}</p>;

  const label = whispering
    ? say.chat_panel_whisper_to({ name: nameOf(to) })
    : room
    ? say.chat_panel_say_to_room({ room })
    : say.chat_panel_say_to_everyone;
  return (
    <form class={`composer ${whispering ? "whispering" : ""}`} onSubmit={submit}>
      {chat.emoji_only && <EmojiPalette onPick={(emoji) => write(text + emoji)} />}
      {strayed && (
        <div class="strayed">
          <p role="alert">{say.chat_panel_strayed}</p>
          <Button onClick={() => write("")}>{say.chat_panel_discard}</Button>
          <Button onClick={() => addressTo({})}>
            {whispering
              ? say.chat_panel_keep_for_player({ name: nameOf(to) })
              : room
              ? say.chat_panel_keep_for_room({ room })
              : say.chat_panel_keep_for_everyone}
          </Button>
        </div>
      )}
      {address && fitting?.length
        ? (
          <div class="chips" role="group" aria-label={say.chat_panel_names_that_fit}>
            {fitting.map((audience) => (
              <button
                type="button"
                key={keyOf(audience)}
                onMouseDown={keepFocus}
                onClick={() => choose(audience, address.mayName.length ? "" : address.rest)}
              >
                <bdi>{audience.name}</bdi>
              </button>
            ))}
          </div>
        )
        : (inRooms || whispering) && !strayed && (
          <div class="audience">
            <select
              aria-label={say.chat_panel_who_hears}
              value={keyOf({ to, room })}
              onChange={({ currentTarget: { value } }) =>
                choose(audiences.find((audience) => keyOf(audience) === value)!, text)}
            >
              {aloud.map((audience) => (
                <option key={keyOf(audience)} value={keyOf(audience)}>
                  {audience.room
                    ? say.chat_panel_to_room({ room: audience.room })
                    : say.chat_panel_to_everyone}
                </option>
              ))}
              {whispered.map(({ to, name }) => (
                <option key={to} value={String(to)}>{say.chat_panel_whisper_to({ name })}</option>
              ))}
              {stranded && <option value={String(to)} disabled>{label}</option>}
            </select>
            <small role="status">
              {address?.settled
                ? whyNotFor(address.names)
                : chat.why_not_whisper ?? (whispering
                  ? say.chat_panel_hearer({ name: <Name of={to} />, gone: stranded })
                  : say.chat_panel_whisper_hint)}
            </small>
          </div>
        )}
      {excess && <small class="excess" role="status">{excess}</small>}
      <div class="words">
        {inRooms && !chat.emoji_only && (
          <Phrasebook label={label} audience={whispering ? { to } : { room }} />
        )}
        <input
          ref={field}
          aria-label={label}
          placeholder={chat.emoji_only ? say.chat_panel_emoji_only : `${label}…`}
          value={text}
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          onInput={(event) => type(event.currentTarget, event.isComposing)}
          {...{ oncompositionend: () => type(field.current!) }}
          onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
        />
        <button type="submit" class="button primary onward" onMouseDown={keepFocus}>
          <Icon path={whispering ? mdiLock : mdiSend} />
          {whispering ? say.chat_panel_whisper : say.chat_panel_say}
        </button>
      </div>
    </form>
  );
}
