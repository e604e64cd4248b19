/** Reads whom "@name words" is for. A wrong guess would give a secret away, so a doubt is nobody. */

import type { RoomName } from "../../platform/party.ts";

/** A player to whisper to, a room, or with neither the whole party. */
export interface Audience {
  name: string;
  to: number | undefined;
  room?: RoomName;
}

const AT = /^[\s\p{Default_Ignorable_Code_Point}]*[@＠﹫]/u;
const MOST_CODE_POINTS_OF_A_NAME = 300;
const PART_OF_LAST_CHARACTER = /^[\p{M}\p{Emoji_Modifier}\u200d]/u;
const WORD_END = /[\p{L}\p{N}]\p{M}*$/u;
const WORD_GOES_ON = /^(?:[\p{L}\p{N}]|['’](?:\p{L}|$))/u;
const LATIN_BESIDE_ANOTHER_SCRIPT =
  /\p{sc=Latin}\p{M}*(?!\p{sc=Latin})\p{L}|(?!\p{sc=Latin})\p{L}\p{M}*\p{sc=Latin}/u;
const WRITTEN_WITHOUT_SPACES =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;
const AFTER_A_NAME = /^[\p{Terminal_Punctuation}\p{Pd}…]*\s*(?:\p{Pd}+\s+)?/u;
const ORNAMENTS = /[\p{P}\p{S}]/gu;

export const isAddressed = (text: string) => AT.test(text);

/** Without the differences that a keyboard makes by itself: case, width, quotes and dashes. */
const folded = (text: string) =>
  text.replace(/[‘’ʼ`´]/g, "'").normalize("NFKD").toLowerCase().toUpperCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/I\u0307/g, "I")
    .replace(/[“”„]/g, '"').replace(/\p{Pd}/gu, "-").replace(/\s+/g, " ");

const unaccented = (text: string) => folded(text).replace(/[\u0300-\u036f]/g, "");

/** A name may be typed without its accents, its punctuation and its emoji. */
function spellingsOf(name: string): string[] {
  const plain = unaccented(name);
  return [plain, plain.replace(ORNAMENTS, ""), plain.replace(ORNAMENTS, " ")]
    .map((spelling) => spelling.replace(/ +/g, " ").trim()).filter(Boolean);
}

function canEndAName(before: string, after: string): boolean {
  if (PART_OF_LAST_CHARACTER.test(after)) return false;
  const [last, next] = [WORD_END.exec(before)?.[0], WORD_GOES_ON.exec(after)?.[0]];
  if (!last || !next) return true;
  return WRITTEN_WITHOUT_SPACES.test(last + next) || LATIN_BESIDE_ANOTHER_SCRIPT.test(last + next);
}

/** Of those whom `typed` fits, the ones that it fits best. */
function closest(typed: string, fitting: Audience[]): Audience[] {
  const exact = fitting.filter(({ name }) => name === typed);
  const inAnyCase = fitting.filter(({ name }) => folded(name) === folded(typed));
  return exact.length ? exact : inAnyCase.length ? inAnyCase : fitting;
}

function longestAmong(typed: string, audiences: Audience[]) {
  const spelt = audiences.map((audience) => ({ audience, as: spellingsOf(audience.name) }));
  const points = [...typed].slice(0, MOST_CODE_POINTS_OF_A_NAME);
  for (; points.length; points.pop()) {
    const start = points.join("");
    const [spelling, after] = [unaccented(start), typed.slice(start.length)];
    const fitting = spelt.filter(({ as }) => as.includes(spelling)).map(({ audience }) => audience);
    if (fitting.length && canEndAName(start, after)) {
      return { names: closest(start, fitting), rest: after.replace(AFTER_A_NAME, "") };
    }
  }
}

/**
 * Whom the text `names` in full (several, if it fits them equally), the `rest`, and whom it
 * `mayName` if finished. It is `settled` when typing on at the `caret` could name nobody else.
 * A person comes before a room of the same name.
 */
export function readAddress(text: string, audiences: Audience[], caret = text.length) {
  const typed = text.replace(AT, "");
  const people = audiences.filter(({ to }) => to !== undefined);
  const places = audiences.filter(({ to }) => to === undefined);
  const { names, rest } = longestAmong(typed, people) ?? longestAmong(typed, places) ??
    { names: [], rest: "" };
  const whole = unaccented(typed);
  const begun = unaccented(text.slice(0, caret).replace(AT, ""));
  const mayBe = (fits: (spelling: string) => boolean) =>
    [...people, ...places].filter(({ name }) => spellingsOf(name).some(fits));
  const mayName = mayBe((spelling) => spelling.startsWith(whole));
  const longer = mayBe((spelling) => spelling.startsWith(begun) && !whole.startsWith(spelling));
  return { names, rest, mayName, settled: names.length === 1 && !mayName.length && !longer.length };
}

export type Address = ReturnType<typeof readAddress>;

/** Whom Enter takes an address for: a name that is typed in full, or else the first to complete. */
export function meantBy({ names, rest, mayName }: Address, inReach: (each: Audience) => boolean) {
  if (!mayName.length || (names.length && !rest)) return { meant: names, rest };
  const reached = mayName.find((each) => each.to !== undefined && inReach(each));
  return { meant: [reached ?? mayName[0]], rest: "" };
}
