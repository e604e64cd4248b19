/** Runs the server's Python on Pyodide, for one page. */

import type { Call, Reply, ToPage, ToWorker } from "../platform/site/messages.ts";
import { type Archive, download, LoadError } from "./download.ts";
import { type Logs, logsInMemory, StoredLogs } from "./logs.ts";

type Printing = "printing" | `fonts-${string}`;

/** What `build.ts` tells the worker. */
declare const ENGINE: {
  archives: Record<"python" | "stdlib" | "game" | Printing, Archive>;
  loader: string;
  runtime: string;
  lock: unknown;
};

// Pyodide is fetched only to build the site, so its own types are not at hand.
// deno-lint-ignore no-explicit-any
type Python = any;

const PACKAGES = "/packages";
/** Several sites can share an origin. */
const NAME = `tworooms ${new URL("..", location.href).pathname}`;

const tell = (message: ToPage) => postMessage(message);
const sockets = new Map<number, Python>();
let python: Python;
let host: Python;
const printing = new Map<Printing, Promise<void>>();

const addressOf = (contents: ArrayBuffer, type?: string) =>
  URL.createObjectURL(new Blob([contents], { type }));

const install = (archive: ArrayBuffer) =>
  python.unpackArchive(archive, "zip", { extractDir: PACKAGES });

const script = (name: string) =>
  import(new URL(name, location.href).href).catch((error) => {
    throw new LoadError(error instanceof SyntaxError ? "browser" : "network");
  });

async function loadPython() {
  if (!("DecompressionStream" in self && "WebAssembly" in self)) throw new LoadError("browser");
  const { archives } = ENGINE;
  const [[interpreter, stdlib, game], { loadPyodide }, runtime] = await Promise.all([
    download(
      [archives.python, archives.stdlib, archives.game],
      (done) => tell({ t: "progress", part: "game", done }),
    ),
    script(ENGINE.loader),
    script(ENGINE.runtime),
  ]);
  // Pyodide would wait for ever for a module that this browser cannot compile.
  if (!WebAssembly.validate(interpreter)) throw new LoadError("browser");
  const addresses = [addressOf(interpreter, "application/wasm"), addressOf(stdlib)];
  python = await loadPyodide({
    // Pyodide adds the interpreter's usual name, which after a # makes no difference.
    indexURL: `${addresses[0]}#`,
    stdLibURL: addresses[1],
    createPyodideModule: runtime.default,
    lockFileContents: ENGINE.lock,
    env: { PYTHONPATH: PACKAGES },
    fsInit: (files: Python) => files.mkdir(PACKAGES),
  });
  addresses.forEach(URL.revokeObjectURL);
  install(game);
}

async function openLogs(): Promise<Logs> {
  const logs = new StoredLogs(
    NAME,
    (worked) => tell({ t: "saving", saving: worked ? "works" : "full" }),
  );
  try {
    await logs.ages();
    return logs;
  } catch {
    tell({ t: "saving", saving: "blocked" });
    return logsInMemory();
  }
}

async function start() {
  const [logs] = await Promise.all([openLogs(), loadPython()]);
  const tabs = logs instanceof StoredLogs ? new BroadcastChannel(NAME) : undefined;
  const store = python.pyimport("tworooms.in_browser.store")
    .DeviceStore(logs, (text: string) => tabs?.postMessage(text));
  tabs?.addEventListener("message", ({ data }) => store.hear(data));
  host = python.pyimport("tworooms.in_browser.host").Host(store);
  host.start();
  // For a look inside, from the browser's console or a test.
  Object.assign(self, { python, host });
  tell({ t: "ready" });
}

async function fetchPart(part: Printing) {
  const onProgress = (done: number) => tell({ t: "progress", part: "printing", done });
  try {
    install((await download([ENGINE.archives[part]], onProgress))[0]);
    python.pyimport("importlib").invalidate_caches();
  } catch (error) {
    printing.delete(part);
    throw error;
  }
}

function loadOnce(part: Printing) {
  if (!printing.has(part)) printing.set(part, fetchPart(part));
  return printing.get(part);
}

async function loadPrinting({ headers, body }: Call) {
  await loadOnce("printing");
  const folders = python.pyimport("tworooms.printing.fonts")
    .folders_for(headers["Accept-Language"] ?? "", new TextDecoder().decode(body));
  for (const folder of folders) await loadOnce(`fonts-${folder}`);
  folders.destroy();
}

async function answer(call: Call): Promise<Reply> {
  const { method, address, headers, body } = call;
  if (address === "/api/print") await loadPrinting(call);
  const reply = await host.request(method, address, JSON.stringify(headers), body);
  const [status, type, contents] = reply.toJs();
  reply.destroy();
  return { status, type, body: contents };
}

async function obey(message: ToWorker) {
  const { id } = message;
  switch (message.t) {
    case "request":
      return tell({ t: "reply", id, reply: await answer(message.call) });
    case "open": {
      const onMessage = (text: string) => tell({ t: "message", id, text });
      return sockets.set(id, host.connect(onMessage, () => tell({ t: "closed", id })));
    }
    case "send":
      return sockets.get(id)?.send(message.text);
    case "close":
      sockets.get(id)?.close();
      sockets.get(id)?.destroy();
      sockets.delete(id);
  }
}

function giveUp(error: unknown) {
  if (!(error instanceof LoadError)) console.error(error);
  tell({ t: "failed", failure: error instanceof LoadError ? error.failure : "fault" });
}

onmessage = ({ data }: MessageEvent<ToWorker>) =>
  obey(data).catch((error) => {
    if (error instanceof LoadError) tell({ t: "unanswered", id: data.id, failure: error.failure });
    else giveUp(error);
  });
start().catch(giveUp);
