import type { Plugin } from "esbuild";
import { join } from "node:path";
import { catalogue, languages, RUNTIME } from "./compile.ts";
import { PSEUDO_TAG } from "./pseudo.ts";

const CLIENT = join(import.meta.dirname!, "..");

const IMPORT = 'import * as say from "words";';
const SAID = /\bsay\.(\w+)/g;
const LANGUAGE = JSON.stringify(join(CLIENT, "platform/language.ts"));

/** The modules whose words are in a player's own language while they look at their card. */
const AT_A_LOOK = [
  "components/Hold.tsx",
  "components/Marks.tsx",
  "components/Reading.tsx",
  "components/Sheet.tsx",
  "screens/fewer-phones/one-phone/PrivateLook.tsx",
  "screens/game/Secrets.tsx",
  "screens/languages/LanguageSheet.tsx",
].map((file) => join(CLIENT, file));

const sources = new Map<string, string>();

function sourceOf(path: string): string {
  if (!sources.has(path)) sources.set(path, Deno.readTextFileSync(path));
  return sources.get(path)!;
}

const LOOK_KEYS = [
  ...new Set(AT_A_LOOK.flatMap((path) => [...sourceOf(path).matchAll(SAID)].map(([, key]) => key))),
];

/** It imports nothing, so the bundles of all languages share one copy. */
function lookWords(tag: string): string {
  const words = LOOK_KEYS.map((key) => catalogue(tag).get(key)?.code);
  return `export default (${RUNTIME.replaceAll(" as", ":")}) => [${words}];`;
}

function offered(): string {
  const entries = languages().filter((tag) => tag !== PSEUDO_TAG).map((tag) => {
    const name = catalogue(tag).get("languages_own_name")?.code;
    return `{ tag: "${tag}", name: ${name}, lookWords: () => import("look-words:${tag}") }`;
  });
  return `export const OFFERED = [${entries}];`;
}

/** Writes each message where it is used, so that it loads with its screen and needs no name. */
export function wordsIn(tag: string): Plugin {
  const messages = catalogue(tag);
  return {
    name: "words",
    setup(build) {
      build.onLoad({ filter: /words[\\/]current\.ts$/ }, () => ({
        contents: `export const TAG = ${JSON.stringify(tag)};` +
          (tag === PSEUDO_TAG
            ? 'export { accented as spell } from "./pseudo.ts";'
            : "export const spell = (text) => text;"),
      }));
      build.onLoad({ filter: /words[\\/]offered\.ts$/ }, () => ({ contents: offered() }));
      build.onResolve({ filter: /^look-words:/ }, ({ path }) => ({
        path: path.replace("-words:", "-"),
        namespace: "look-words",
      }));
      build.onLoad({ filter: /./, namespace: "look-words" }, ({ path }) => ({
        contents: lookWords(path.slice("look-".length)),
      }));
      build.onLoad({ filter: /\.tsx?$/, namespace: "file" }, ({ path }) => {
        const source = sourceOf(path);
        if (!source.includes(IMPORT)) return;
        const missing = new Set<string>();
        const imports = `import ${RUNTIME} from ${LANGUAGE};` +
          `import { spoken as $spoken } from ${LANGUAGE};`;
        const contents = source.replace(IMPORT, () => imports).replace(SAID, (_, key) => {
          if (!messages.has(key)) missing.add(key);
          const own = `(${messages.get(key)?.code})`;
          if (!AT_A_LOOK.includes(path)) return own;
          return `($spoken.look?.[${LOOK_KEYS.indexOf(key)}] ?? ${own})`;
        });
        const errors = [...missing].map((key) => ({ text: `${tag} has no message ${key}.` }));
        return { contents, errors, loader: path.endsWith("x") ? "tsx" : "ts" };
      });
    },
  };
}
