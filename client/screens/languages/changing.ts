/** Each language has a page of its own, so a change is a reload, which a seat survives. */

import { fetchTime } from "../../platform/api.ts";
import { reloadAt } from "../../platform/history.ts";
import { route } from "../../platform/route.ts";
import { deviceStorage, PREFIX } from "../../platform/storage.ts";

const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

const sitePage = (tag: string) => tag === "en" ? "index.html" : `index.${tag}.html`;

async function fetched(file: string): Promise<string> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} is missing.`);
  return response.text();
}

/** Fails if a reload would. The site's service worker keeps what is fetched, for use offline. */
export async function fetchLanguage(tag: string): Promise<unknown> {
  if (!ON_SITE) return fetchTime();
  const [, files] = (await fetched(sitePage(tag))).match(/<meta name="files" content="([^"]+)"/)!;
  return Promise.all(files.split(" ").map(fetched));
}

/** Whether the browser let it. A server needs a cookie, to send the right page at once. */
function remember(tag: string): boolean {
  try {
    if (ON_SITE) {
      deviceStorage.set("language", tag);
      return localStorage.getItem(`${PREFIX}language`) === JSON.stringify(tag);
    }
    const cookie = `tworooms-language=${tag}`;
    document.cookie = `${cookie}; path=/; max-age=${A_YEAR_IN_SECONDS}; samesite=lax`;
    return document.cookie.split("; ").includes(cookie);
  } catch {
    return false;
  }
}

export function reopenIn(tag: string): void {
  const address = new URL(location.href);
  if (ON_SITE) address.pathname = new URL(sitePage(tag), address).pathname;
  // A room screen may be a tab of the host's browser, so its language stays in its address.
  if (!route.value.screen && remember(tag)) address.searchParams.delete("lang");
  else address.searchParams.set("lang", tag);
  reloadAt(address.href);
}
