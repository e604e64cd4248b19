import { deviceStorage, tabStorage } from "./storage.ts";

const URL_SAFE = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const RECENT_FOR_MS = 12 * 60 * 60 * 1000;

export function randomId(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => URL_SAFE[byte % URL_SAFE.length]).join("");
}

export const newToken = (): string => randomId(32);

export function keepToken(code: string, token: string): string {
  deviceStorage.set(`token.${code}`, token);
  return token;
}

export function tokenFor(code: string): string {
  const key = `token.${code}`;
  return tabStorage.get<string>(key) ?? deviceStorage.get<string>(key) ??
    keepToken(code, newToken());
}

/** Gives this tab a seat of its own, and leaves the device's other tabs as they are. */
export function becomeSomeoneElse(code: string): void {
  tabStorage.set(`token.${code}`, newToken());
  tabStorage.set("name", "");
  location.reload();
}

export function lastName(): string {
  return tabStorage.get<string>("name") ?? deviceStorage.get<string>("name") ?? "";
}

export function rememberName(name: string): void {
  const borrowed = tabStorage.get("name") !== undefined;
  (borrowed ? tabStorage : deviceStorage).set("name", name);
}

export function rememberParty(code: string): void {
  deviceStorage.set("recent", { code, at: Date.now() });
}

export function recentParty(): string | undefined {
  const recent = deviceStorage.get<{ code: string; at: number }>("recent");
  return recent && Date.now() - recent.at < RECENT_FOR_MS ? recent.code : undefined;
}
