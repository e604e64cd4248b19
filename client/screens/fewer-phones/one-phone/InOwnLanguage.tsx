import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as say from "words";
import { request } from "../../../platform/api.ts";
import { useCell } from "../../../platform/cell.ts";
import { cardLanguageOf, useDeck } from "../../../platform/deck.ts";
import { tokenFor } from "../../../platform/identity.ts";
import { apart, join, LANGUAGE, markup, room, spoken } from "../../../platform/language.ts";
import { notify } from "../../../platform/notice.ts";
import { PartyContext, useParty } from "../../../platform/party.ts";
import type { HandView, Whole } from "../../../protocol.gen.ts";
import { directionOf } from "../../../words/direction.ts";
import { OFFERED } from "../../../words/offered.ts";

interface Translation {
  tag: string;
  words: NonNullable<typeof spoken.look>;
  hand: HandView;
}

async function translate(
  code: string,
  player: number,
  tag: string,
): Promise<Translation | undefined> {
  const [{ default: wordsWith }, { view: { table, hand } }] = await Promise.all([
    OFFERED.find((each) => each.tag === tag)!.lookWords(),
    request<Whole>(`parties/${code}/view`, { token: tokenFor(code), language: tag }),
  ]);
  const plural = (count: number) => new Intl.PluralRules(tag).select(count);
  // The phone may have moved on meanwhile, and the hand is then someone else's.
  if (table?.looking !== player || !hand) return;
  return { tag, hand, words: wordsWith({ apart, join, markup, plural, room }) };
}

function Translated({ tag, words, hand, children }: Translation & { children: ComponentChildren }) {
  const party = useParty();
  const cards = useDeck(party.view, party.live, tag);
  spoken.look = words;
  useLayoutEffect(() => {
    const page = document.documentElement;
    const { lang, dir } = page;
    Object.assign(page, { lang: tag, dir: directionOf(tag) });
    return () => {
      Object.assign(page, { lang, dir });
      if (spoken.look === words) spoken.look = undefined;
    };
  }, [words]);
  return (
    <PartyContext.Provider value={{ ...party, view: { ...party.view, hand }, cards }}>
      {children}
    </PartyContext.Provider>
  );
}

/** Shows a look in the language that its player chose, with no reload, which would mute the bell. */
export function InOwnLanguage(
  { player, children }: { player: number; children: ComponentChildren },
) {
  const { view: { party: { code }, hand }, live } = useParty();
  const tag = useCell(cardLanguageOf(code, player)) ?? LANGUAGE;
  const [translation, setTranslation] = useState<Translation>();
  useEffect(() => {
    if (tag === LANGUAGE || !live) return;
    let wanted = true;
    translate(code, player, tag).then(
      (found) => wanted && setTranslation(found),
      () => wanted && notify(say.languages_not_fetched),
    );
    return () => wanted = false;
  }, [tag, live, JSON.stringify(hand)]);
  if (translation?.tag === tag && translation.hand.card === hand?.card) {
    return <Translated key={tag} {...translation}>{children}</Translated>;
  }
  spoken.look = undefined;
  return <>{children}</>;
}
