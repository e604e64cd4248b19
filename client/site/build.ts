/** Writes the site, from the client and from what `scripts/tooling/site/engine.py` has packed. */

import * as esbuild from "esbuild";
import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { bundle, licenses, OPTIONS, pageName, pageText, runBuild } from "../build.ts";
import { catalogue, languages } from "../words/compile.ts";

const [PACKED, OUT, APP_URL] = Deno.args;
const NIGHT = "#190e20";
// A static host sends no such header, so the page carries it.
const POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; " +
  "img-src 'self' data:; media-src 'self' blob:; connect-src 'self'; manifest-src 'self'; " +
  "base-uri 'none'; form-action 'self'";

type Contents = string | Uint8Array;

const hashes: Record<string, string> = {};
const sha256 = (contents: Contents) => createHash("sha256").update(contents);
const packed = (name: string) => Deno.readFileSync(join(PACKED, name));
const withHashes = (files: string[]) => Object.fromEntries(files.map((f) => [f, hashes[f]]));

function write(file: string, contents: Contents): string {
  Deno.mkdirSync(dirname(join(OUT, file)), { recursive: true });
  if (typeof contents === "string") Deno.writeTextFileSync(join(OUT, file), contents);
  else Deno.writeFileSync(join(OUT, file), contents);
  hashes[file] = `sha256-${sha256(contents).digest("base64")}`;
  return file;
}

const asset = (name: string, contents: Contents) =>
  write(
    `assets/${name.replace(".", `-${sha256(contents).digest("hex").slice(0, 10)}.`)}`,
    contents,
  );

async function script(name: string, told: Record<string, unknown>): Promise<string> {
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [`site/${name}.ts`],
    format: "iife",
    define: Object.fromEntries(Object.entries(told).map(([k, v]) => [k, JSON.stringify(v)])),
  });
  return outputFiles[0].text;
}

/** Hosts know `.js` better than `.mjs`, and leave a `.bin` as it is, unlike a `.gz`. */
async function writeEngine(): Promise<{ worker: string; printing: string[] }> {
  const fonts = [...Deno.readDirSync(PACKED)]
    .flatMap(({ name }) => name.match(/^fonts-[\w-]+/) ?? []).sort();
  const onDemand = ["printing", ...fonts];
  const archives = Object.fromEntries(["python", "stdlib", "game", ...onDemand].map((part) => {
    const contents = packed(`${part}.gz`);
    return [part, { name: basename(asset(`${part}.bin`, contents)), bytes: contents.length }];
  }));
  const ENGINE = {
    archives,
    loader: basename(asset("pyodide.js", packed("pyodide.mjs"))),
    runtime: basename(asset("pyodide-runtime.js", packed("pyodide.asm.mjs"))),
    lock: Deno.readTextFileSync(join(PACKED, "pyodide-lock.json")),
  };
  const worker = asset("worker.js", await script("worker", { ENGINE }));
  return { worker, printing: onDemand.map((part) => `assets/${archives[part].name}`) };
}

/** Its name has no hash, since a browser finds an installed app's new icons by it. */
function writeManifest(language: string, icons: Record<number, string>): string {
  const messages = catalogue(language);
  const manifest = {
    name: pageText(messages, "page_title"),
    short_name: pageText(messages, "page_short_title"),
    description: pageText(messages, "page_description"),
    lang: language,
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: NIGHT,
    theme_color: NIGHT,
    icons: [192, 512].flatMap((size) =>
      ["any", "maskable"].map((purpose) => (
        { src: icons[size], sizes: `${size}x${size}`, type: "image/png", purpose }
      ))
    ),
  };
  const name = language === "en" ? "manifest.webmanifest" : `manifest.${language}.webmanifest`;
  return write(name, JSON.stringify(manifest));
}

async function build(): Promise<void> {
  const tags = languages();
  const { worker, printing } = await writeEngine();
  const icons = Object.fromEntries(
    [180, 192, 512].map((size) => [size, asset(`icon${size}.png`, packed(`icon-${size}.png`))]),
  );
  const PAGES = Object.fromEntries(tags.map((tag) => [tag, pageName(tag)]));
  const chooser = asset("language.js", await script("language", { PAGES }));
  const shared = Object.keys(hashes).filter((file) => !printing.includes(file));

  const pages = await Promise.all(tags.map(async (tag) => {
    const { page, assets } = await bundle(tag, { worker, appUrl: APP_URL });
    const files = assets.map(({ path, contents }) => write(`assets/${basename(path)}`, contents));
    const head = [
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
      tag === "en" ? `<script src="${chooser}"></script>` : "",
      // What the picker fetches before it changes to this page.
      `<meta name="files" content="${[...new Set(files)].join(" ")}">`,
      `<link rel="manifest" href="${writeManifest(tag, icons)}">`,
      `<link rel="apple-touch-icon" href="${icons[180]}">`,
    ];
    const html = page.replace("<title>", `${head.join("")}<title>`);
    return [tag, { page: write(pageName(tag), html), html, files: withHashes(files) }];
  }));

  const engineLicences = Deno.readTextFileSync(join(PACKED, "licenses.txt"));
  write("licenses.txt", `${licenses(["idb"])}\n${engineLicences}`);
  write(".nojekyll", "");
  const VERSION = {
    name: sha256(Object.values(hashes).sort().join()).digest("hex").slice(0, 10),
    files: withHashes(shared),
    printing: withHashes(printing),
    languages: Object.fromEntries(pages),
  };
  write("sw.js", await script("service-worker", { VERSION }));
}

await runBuild(build);
