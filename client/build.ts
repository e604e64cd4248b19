/** Builds src/tworooms/static/: the page, its hashed assets, the card emblems and the print fonts. */

import * as mdi from "@mdi/js";
import * as esbuild from "esbuild";
import { basename, join } from "node:path";
import { FLOOR } from "./platform/floor.ts";
import { FONT_PACKAGES, writePrintFonts } from "./print-fonts.ts";
import { catalogue, CatalogueError, evaluate, languages } from "./words/compile.ts";
import { directionOf } from "./words/direction.ts";
import { wordsIn } from "./words/plugin.ts";

const CLIENT = import.meta.dirname!;
const PACKAGES = join(CLIENT, "node_modules");
const CARDS = join(CLIENT, "../src/tworooms/cards");
const OFFERED_EMBLEMS = join(CLIENT, "../src/tworooms/text/catalogues/en/emblems.ftl");
const STATIC = join(CLIENT, "../src/tworooms/static");
const ASSETS = join(STATIC, "assets");

const LICENSED_PACKAGES = ["preact", "uqr", "@mdi/js", ...FONT_PACKAGES];

export const OPTIONS = {
  absWorkingDir: CLIENT,
  outdir: ASSETS,
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".svg": "file" },
  target: Object.entries(FLOOR).map(([browser, version]) => browser + version),
  charset: "utf8",
  legalComments: "none",
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  logLevel: "warning",
} satisfies esbuild.BuildOptions;

class BuildError extends Error {}

const builtAlone = new Map<string, Promise<esbuild.BuildResult<typeof OPTIONS>>>();

/** For what has no words, and so is the same in every language. */
function buildOnce(options: esbuild.BuildOptions) {
  const key = JSON.stringify(options);
  if (!builtAlone.has(key)) {
    builtAlone.set(key, esbuild.build({ ...OPTIONS, ...options, metafile: true, write: false }));
  }
  return builtAlone.get(key)!;
}

/**
 * Lets a module `import "./its.css"`. The rules travel in the module's chunk and join the page's
 * style sheet through the CSSOM, so they need no request and no inline style, and never come late.
 */
function stylesInModules(referenced: esbuild.OutputFile[], publicPath?: string): esbuild.Plugin {
  return {
    name: "styles-in-modules",
    setup(build) {
      build.onResolve({ filter: /\.css$/ }, ({ kind, path, resolveDir }) => {
        if (kind !== "import-statement") return;
        return { path: join(resolveDir, path).slice(CLIENT.length + 1), namespace: "styles" };
      });
      build.onLoad({ filter: /./, namespace: "styles" }, async ({ path }) => {
        const { outputFiles } = await buildOnce({ publicPath, entryPoints: [`./${path}`] });
        const sheet = outputFiles.find((file) => file.path.endsWith(".css"))!;
        referenced.push(...outputFiles.filter((file) => file !== sheet));
        const rule = JSON.stringify(`@media all{${sheet.text.trim()}}`);
        return {
          contents: `const sheet = document.querySelector("link[rel=stylesheet]").sheet;
            sheet.insertRule(${rule}, sheet.cssRules.length);`,
        };
      });
    },
  };
}

/**
 * esbuild makes a chunk for each set of entry points that share code, and small files compress
 * badly. If every lazy entry point imports the main one, all that loads first stays in one piece.
 */
const oneFirstChunk: esbuild.Plugin = {
  name: "one-first-chunk",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      return { path: join(resolveDir, path).slice(CLIENT.length + 1), namespace: "lazy" };
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./main.tsx"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: CLIENT,
    }));
  },
};

/** esbuild keeps a module in one chunk, so the icons of every screen would otherwise load first. */
const iconsByImporter: esbuild.Plugin = {
  name: "icons-by-importer",
  setup(build) {
    build.onResolve({ filter: /^@mdi\/js$/ }, ({ importer }) => ({
      path: importer.slice(CLIENT.length + 1),
      namespace: "icons",
    }));
    build.onLoad({ filter: /./, namespace: "icons" }, async ({ path }) => {
      const used = new Set((await Deno.readTextFile(join(CLIENT, path))).match(/\bmdi[A-Z]\w*/g));
      const paths = [...used].filter((name) => name in mdi)
        .map((name) => [name, mdi[name as keyof typeof mdi]]);
      return { contents: paths.map(([name, d]) => `export const ${name} = "${d}";`).join("") };
    });
  },
};

/** What only the site uses is left out unread, whatever it does when it is imported. */
const withoutSite: esbuild.Plugin = {
  name: "without-site",
  setup(build) {
    build.onResolve({ filter: /\/site\// }, () => ({ external: true, sideEffects: false }));
  },
};

const escaped = (text: string) =>
  text.replace(/[&<"]/g, (special) => `&#${special.charCodeAt(0)};`);

export const pageName = (language: string) =>
  language === "en" ? "index.html" : `index.${language}.html`;

export function pageText(messages: ReturnType<typeof catalogue>, key: string): string {
  const message = messages.get(key);
  if (!message) throw new BuildError(`index.html: there is no message ${key}.`);
  const said = evaluate(message, { apart: String, join: (...parts: string[]) => parts.join("") });
  return `${typeof said === "function" ? said(FLOOR) : said}`;
}

/** Bundles what index.html refers to, and points the page at the results. */
export async function bundle(
  language: string,
  site?: typeof SITE,
): Promise<{ page: string; assets: esbuild.OutputFile[] }> {
  // The site's addresses are relative, as it may be in any folder.
  const publicPath = site ? undefined : "/assets";
  const template = await Deno.readTextFile(join(CLIENT, "index.html"));
  const reference = /(?<=(?:src|href)=")\.\/([^"]+)/g;
  const sources = [...new Set(template.match(reference))];
  const referenced: esbuild.OutputFile[] = [];
  const { outputFiles, metafile } = await esbuild.build({
    ...OPTIONS,
    entryPoints: sources.filter((path) => !path.endsWith(".svg")),
    publicPath,
    define: { ON_SITE: `${!!site}`, ...site && { SITE: JSON.stringify(site) } },
    format: "esm",
    splitting: true,
    jsx: "automatic",
    jsxImportSource: "preact",
    plugins: [
      ...site ? [] : [withoutSite],
      wordsIn(language),
      iconsByImporter,
      oneFirstChunk,
      stylesInModules(referenced, publicPath),
    ],
  });
  const pictures = await buildOnce({
    entryPoints: sources.filter((path) => path.endsWith(".svg")),
    loader: { ".svg": "copy" },
  });

  const outputs = { ...metafile.outputs, ...pictures.metafile.outputs };
  const url = (output: string) => `${publicPath ?? "assets"}/${basename(output)}`;
  const outputOf = (source: string) =>
    Object.keys(outputs).find((output) => outputs[output].entryPoint === source) ??
      Object.keys(outputs).find((output) => source in outputs[output].inputs)!;

  const needed = new Set([outputOf("main.tsx")]);
  for (const output of needed) {
    for (const { kind, path } of outputs[output].imports) {
      if (kind === "import-statement") needed.add(path);
    }
  }
  const preloads = [...needed].slice(1)
    .map((output) => `<link rel="modulepreload" href="${url(output)}">`);

  const messages = catalogue(language);
  const page = template
    .replace(reference, (_, source) => url(outputOf(source)))
    .replace(/\{say\.(\w+)\}/g, (_, key) => escaped(pageText(messages, key)))
    .replace('lang="en"', `lang="${language}" dir="${directionOf(language)}"`)
    .replace("</head>", `${preloads.join("")}</head>`)
    .replace(/^\s+/gm, "");
  return { page, assets: [...outputFiles, ...pictures.outputFiles, ...referenced] };
}

function* pythonFiles(folder: string): Generator<string> {
  for (const entry of Deno.readDirSync(folder)) {
    if (entry.isDirectory) yield* pythonFiles(join(folder, entry.name));
    else if (entry.name.endsWith(".py")) yield join(folder, entry.name);
  }
}

/** The SVG path, in a 512 box, of each emblem that a card names or the editor offers. */
function emblems(): Record<string, string> {
  const { icons, aliases = {} } = JSON.parse(
    Deno.readTextFileSync(join(PACKAGES, "@iconify-json/game-icons/icons.json")),
  );
  const paths: Record<string, string> = {};
  const problems: string[] = [];
  for (const file of [OFFERED_EMBLEMS, ...[...pythonFiles(CARDS)].sort()]) {
    const naming = file === OFFERED_EMBLEMS ? /^emblems_([\w-]+) =/gm : /\bemblem="([^"]+)"/g;
    for (const [, name] of Deno.readTextFileSync(file).matchAll(naming)) {
      const icon = icons[name] ?? icons[aliases[name]?.parent];
      const path = icon?.body.match(/^<path fill="currentColor" d="([^"]+)"\/>$/)?.[1];
      if (path) paths[name] = path;
      else if (icon) problems.push(`${file}: the emblem "${name}" is not a single plain path.`);
      else problems.push(`${file}: the game-icons set has no emblem "${name}".`);
    }
  }
  if (problems.length) throw new BuildError(problems.join("\n"));
  return paths;
}

export function licenses(more: string[] = []): string {
  const texts = [...LICENSED_PACKAGES, ...more].map((name) =>
    `## ${name}\n\n${Deno.readTextFileSync(join(PACKAGES, name, "LICENSE"))}`
  );
  return [Deno.readTextFileSync(join(CLIENT, "../NOTICE.md")), ...texts].join("\n");
}

function replaceFile(path: string, contents: string | Uint8Array): void {
  const draft = join(STATIC, ".draft");
  if (typeof contents === "string") Deno.writeTextFileSync(draft, contents);
  else Deno.writeFileSync(draft, contents);
  Deno.renameSync(draft, path);
}

async function build(): Promise<void> {
  using turn = await Deno.open(join(PACKAGES, ".build-lock"), { create: true, write: true });
  await turn.lock(true);

  const emblemPaths = emblems();
  const tags = languages();
  const bundles = await Promise.all(tags.map((tag) => bundle(tag)));
  const assets = bundles.flatMap((each) => each.assets);

  // A server may start at any moment: whichever page it reads, that page's assets must be there.
  Deno.mkdirSync(ASSETS, { recursive: true });
  // An asset's name has its hash, so one that is there already is right.
  const before = new Set([...Deno.readDirSync(ASSETS)].map(({ name }) => name));
  const current = new Map(assets.map((asset) => [basename(asset.path), asset]));
  for (const [name, { path, contents }] of current) {
    if (!before.has(name)) replaceFile(path, contents);
  }
  replaceFile(join(STATIC, "emblems.json"), JSON.stringify(emblemPaths));
  await writePrintFonts(join(STATIC, "fonts"), replaceFile);
  replaceFile(join(STATIC, "licenses.txt"), licenses());
  for (const [i, tag] of tags.entries()) {
    replaceFile(join(STATIC, pageName(tag)), bundles[i].page);
  }
  for (const name of before) {
    if (!current.has(name)) Deno.removeSync(join(ASSETS, name));
  }
}

export async function runBuild(build: () => Promise<void>): Promise<void> {
  try {
    await build();
  } catch (error) {
    const printedByEsbuild = error instanceof Error && "errors" in error;
    if (error instanceof BuildError || error instanceof CatalogueError) {
      console.error(error.message);
    } else if (!printedByEsbuild) throw error;
    Deno.exitCode = 1;
  } finally {
    await esbuild.stop();
  }
}

if (import.meta.main) await runBuild(build);
