/** The server's limits on a line, so that a writer hears of them before sending. */

import * as say from "words";

const LONGEST_MESSAGE = 500;
const MOST_CODE_POINTS = 5000;

/** A browser that cannot count characters leaves that to the server. */
const characters = (text: string) =>
  Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].length : 0;

export function whyTooLong(typed: string): string | undefined {
  if (typed.length <= LONGEST_MESSAGE) return undefined;
  const text = typed.replace(/[\p{Bidi_Control}\u200b\u2060\ufeff\u00ad]/gu, "")
    .replace(/\s+/g, " ").trim().normalize();
  if ([...text].length > MOST_CODE_POINTS) return say.chat_panel_too_large;
  const over = characters(text) - LONGEST_MESSAGE;
  return over > 0 ? say.chat_panel_too_long({ over }) : undefined;
}
