/**
 * Keeps the site for use with no network. Each version has a cache, in which the pages come last.
 * The oldest cache that has a page serves it, and a page names its files by their hashes. So
 * versions never mix, and an update is only the deletion of the older caches.
 */

/** What `build.ts` tells the service worker. Files are given with their hashes. */
declare const VERSION: {
  name: string;
  files: Record<string, string>;
  printing: Record<string, string>;
  languages: Record<string, { page: string; html: string; files: Record<string, string> }>;
};

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Lasting {
  request: Request;
  respondWith(answer: Promise<Response>): void;
}

// TypeScript cannot have a service worker's types beside those of a page.
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "message", listener: (event: Lasting & MessageEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

const FOLDER = self.registration.scope;
const PREFIX = `tworooms ${FOLDER} `;
const OWN = PREFIX + VERSION.name;

async function keep(file: string, integrity: string): Promise<void> {
  const cache = await caches.open(OWN);
  if (await cache.match(file)) return;
  const response = await caches.match(file) ?? await fetch(file, { integrity });
  if (!response.ok) throw new Error(`${file} is missing.`);
  await cache.put(file, response);
}

async function install() {
  const language = new URLSearchParams(location.search).get("language")!;
  const files = { ...VERSION.files, ...VERSION.languages.en.files };
  Object.assign(files, VERSION.languages[language]?.files);
  Object.assign(files, await printingInUse());
  await Promise.all(Object.entries(files).map(([file, hash]) => keep(file, hash)));
  const cache = await caches.open(OWN);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  for (const { page, html } of Object.values(VERSION.languages)) {
    await cache.put(page, new Response(html, { headers }));
  }
  await self.skipWaiting();
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The new versions of those parts of printing that this device has fetched before. */
async function printingInUse(): Promise<Record<string, string>> {
  const part = (address: string) => address.replace(/-\w+\.bin$/, "");
  const kept = await Promise.all(
    (await ownCaches()).map(async (name) => (await caches.open(name)).keys()),
  );
  const fetched = new Set(kept.flat().map(({ url }) => part(url)));
  const files = Object.entries(VERSION.printing);
  return Object.fromEntries(files.filter(([file]) => fetched.has(part(FOLDER + file))));
}

async function serve(event: Fetching, file: string): Promise<Response> {
  const kept = await caches.match(file);
  if (kept) return kept;
  const response = await fetch(event.request);
  // What was fetched on demand is kept too. Some hosts answer any mistake with a page.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (file.startsWith("assets/") && response.ok && !isPage) {
    const copy = response.clone();
    event.waitUntil(caches.open(OWN).then((cache) => cache.put(file, copy)));
  }
  return response;
}

async function update(page: MessagePort) {
  const names = await ownCaches();
  const newest = !self.registration.installing && !self.registration.waiting;
  const tabs = (await self.clients.matchAll({ includeUncontrolled: true }))
    .filter(({ url }) => new URL(".", url).href === FOLDER);
  const whole = await caches.match("index.html", { cacheName: OWN });
  if (names.length === 1 || !newest || !whole || tabs.length > 1) return;
  await Promise.all(names.filter((name) => name !== OWN).map((name) => caches.delete(name)));
  page.postMessage("updated");
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(update(event.ports[0])));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(FOLDER)) return;
  const file = url.slice(FOLDER.length).replace(/[?#].*/, "") || "index.html";
  event.respondWith(serve(event, file));
});

export {};
