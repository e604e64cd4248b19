import { useCell } from "../../platform/cell.ts";
import { cardLanguageOf } from "../../platform/deck.ts";
import { LANGUAGE } from "../../platform/language.ts";
import { useParty } from "../../platform/party.ts";
import { OFFERED } from "../../words/offered.ts";
import { LanguageButton } from "./LanguageButton.tsx";

/** For a player who shares this phone, and so must not change its language. */
export function CardLanguageButton({ player, corner }: { player: number; corner?: boolean }) {
  const chosen = cardLanguageOf(useParty().view.party.code, player);
  const tag = useCell(chosen) ?? LANGUAGE;
  const name = corner ? OFFERED.find((each) => each.tag === tag)?.name : undefined;
  return <LanguageButton corner={corner} own={{ tag, name, choose: (tag) => chosen.set(tag) }} />;
}
