import { adviseOnDownload, saveFile } from "../../platform/download.ts";
import type { Playset } from "../../protocol.gen.ts";
import { DEFAULTS, spelledOut } from "./choice.ts";

export const FILE_VERSION = 1;
const LINK_MARK = "#playset=";

/**
 * The documented file format, which links and this device's storage hold too. House rules that are
 * not used are left out, as a release from before them would refuse the file.
 */
export function asFile({ name, blurb, choice }: Playset) {
  const { settings: { hostages, odd_card, ...settings }, cards, own_cards } = spelledOut(choice);
  return {
    version: FILE_VERSION,
    name,
    ...blurb && { blurb },
    settings: {
      ...settings,
      ...hostages && { hostages },
      ...odd_card !== DEFAULTS.odd_card && { odd_card },
    },
    cards,
    ...own_cards.length > 0 && { own_cards },
  };
}

export function download(playset: Playset): void {
  const text = `${JSON.stringify(asFile(playset), null, 2)}\n`;
  const stem = playset.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "playset";
  saveFile(`${stem}.json`, new Blob([text], { type: "application/json" }));
  adviseOnDownload();
}

export function linkTo(playset: Playset, origin: string): string {
  const bytes = new TextEncoder().encode(JSON.stringify(asFile(playset)));
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${origin}/${LINK_MARK}${base64.replaceAll("+", "-").replaceAll("/", "_").split("=")[0]}`;
}

/** The file that a link holds, unread. Chat apps may add punctuation after a link. */
export function fileIn(link: string): Blob | undefined {
  const encoded = link.split(LINK_MARK)[1]?.match(/^[\w-]+/)?.[0];
  if (!encoded || encoded.length % 4 === 1) return;
  const binary = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
  return new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
}
