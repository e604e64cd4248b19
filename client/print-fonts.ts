/**
 * Writes the fonts of the PDFs. Those of Chinese, Japanese and Korean are cut down to the most
 * common characters and any others that the language's catalogue uses.
 */

import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { join } from "node:path";

const PACKAGES = join(import.meta.dirname!, "node_modules");
const CATALOGUES = join(import.meta.dirname!, "../src/tworooms/text/catalogues");

const nunito = (weight: number) =>
  ["latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext"]
    .map((alphabet) => `nunito-${alphabet}-${weight}`);

/** By folder. The site fetches a folder that is named for a language only when a PDF needs it. */
const WHOLE = {
  alphabets: {
    "@fontsource/lilita-one": ["lilita-one-latin-400"],
    "@fontsource/nunito": [...nunito(600), ...nunito(900)],
  },
  ar: { "@fontsource/vazirmatn": ["vazirmatn-arabic-500", "vazirmatn-arabic-900"] },
};

/** Each comes in numbered slices. The last ones hold the most common characters. */
const SLICED = {
  "zh-Hans": { font: "noto-sans-sc", commonFrom: 100 },
  ja: { font: "noto-sans-jp", commonFrom: 60 },
  ko: { font: "noto-sans-kr", commonFrom: 100 },
};
const CUTTING = {
  targetFormat: "woff",
  variationAxes: { wght: 500 },
  noHinting: true,
  keepFeatures: [],
  dropTables: ["BASE", "GDEF", "GPOS", "GSUB", "STAT", "vhea", "vmtx"],
};
const EAST_ASIAN = /[\u3001-\u9fff\uac00-\ud7a3\uff01-\uff60]/;
const PAST_THE_ALPHABETS = /[^\0-\u200f]/;

export const FONT_PACKAGES = [
  ...Object.values(WHOLE).flatMap(Object.keys),
  ...Object.values(SLICED).map(({ font }) => `@fontsource-variable/${font}`),
];

function charactersUsed(tag: string): Set<string> {
  const folders = [...Deno.readDirSync(CATALOGUES)].filter(({ name }) => name === tag);
  const files = folders.flatMap(() => [...Deno.readDirSync(join(CATALOGUES, tag))])
    .filter((entry) => entry.isFile);
  return new Set(
    files.map(({ name }) => Deno.readTextFileSync(join(CATALOGUES, tag, name))).join(),
  );
}

/** From a CSS `unicode-range`. */
function* charactersIn(ranges: string): Generator<string> {
  for (const [, first, last = first] of ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)) {
    for (let code = parseInt(first, 16); code <= parseInt(last, 16); code++) {
      yield String.fromCodePoint(code);
    }
  }
}

function* slicesOf(tag: keyof typeof SLICED) {
  const { font, commonFrom } = SLICED[tag];
  const folder = join(PACKAGES, "@fontsource-variable", font);
  const ranges = JSON.parse(Deno.readTextFileSync(join(folder, "unicode.json")));
  const used = charactersUsed(tag);
  for (const [key, range] of Object.entries<string>(ranges)) {
    const slice = key.replace(/[[\]]/g, "");
    const characters = [...charactersIn(range)].filter((each) =>
      used.has(each) ? PAST_THE_ALPHABETS.test(each) : +slice >= commonFrom && EAST_ASIAN.test(each)
    ).join("");
    if (!characters) continue;
    const source = Deno.readFileSync(join(folder, `files/${font}-${slice}-wght-normal.woff2`));
    const hash = createHash("sha256").update(source).update(characters + JSON.stringify(CUTTING));
    yield { name: `${font}-${slice}-${hash.digest("hex").slice(0, 8)}`, source, characters };
  }
}

/** `slices.json` says which characters each slice was cut to. */
export async function writePrintFonts(
  fonts: string,
  write: (path: string, contents: string | Uint8Array) => void,
): Promise<void> {
  for (const [folder, packages] of Object.entries(WHOLE)) {
    Deno.mkdirSync(join(fonts, folder), { recursive: true });
    for (const [source, names] of Object.entries(packages)) {
      for (const name of names) {
        const font = Deno.readFileSync(join(PACKAGES, source, `files/${name}-normal.woff`));
        write(join(fonts, folder, `${name}.woff`), font);
      }
    }
  }

  const index: Record<string, Record<string, string>> = {};
  const stale = new Set<string>();
  for (const tag of Object.keys(SLICED) as (keyof typeof SLICED)[]) {
    Deno.mkdirSync(join(fonts, tag), { recursive: true });
    for (const { name } of Deno.readDirSync(join(fonts, tag))) stale.add(join(fonts, tag, name));
    index[tag] = {};
    for (const { name, source, characters } of slicesOf(tag)) {
      index[tag][name] = characters;
      const path = join(fonts, tag, `${name}.woff`);
      // Cutting takes seconds, so what an earlier build has cut is kept.
      if (stale.delete(path)) continue;
      const { default: subset } = await import("subset-font");
      write(path, await subset(Buffer.from(source), characters, CUTTING));
    }
  }
  write(join(fonts, "slices.json"), JSON.stringify(index));
  for (const path of stale) Deno.removeSync(path);
}
