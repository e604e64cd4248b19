import * as say from "words";
import { LOCALE } from "../../platform/language.ts";

const ordinals = new Intl.PluralRules(LOCALE, { type: "ordinal" });

export const ranked = (rank: number) =>
  say.recap_screen_rank({ rank, form: `ordinal_${ordinals.select(rank)}` });
