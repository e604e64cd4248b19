import { Cell } from "./cell.ts";
import { keepInHistory } from "./history.ts";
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
  const token = tabStorage.get<string>(key) ?? deviceStorage.get<string>(key) ??
    keepToken(code, history.state?.[key] ?? newToken());
  // Where storage is refused, the history entry still carries the seat through a reload.
  keepInHistory(key, token);
  return token;
}

/** By this, the host's own server knows the browser whose playsets it keeps a copy of. */
export const shelfToken = (): string =>
  deviceStorage.get<string>("token.shelf") ?? keepToken("shelf", newToken());

/** Who took this tab over: the holder of a `token`, or a newcomer. */
interface Successor {
  token?: string;
}

export const successor = new Cell<Successor>({});

/** The tokens of the seats that this tab has left, by player. */
export function seatsLeft(code: string): Record<number, string> {
  return tabStorage.get(`seats.${code}`) ?? {};
}

/** The token by which the server counts this browser's tabs as one device. */
export function tokenBeside(code: string, host: number): string | undefined {
  return seatsLeft(code)[host] ?? deviceStorage.get(`token.${code}`);
}

/** Gives this tab to someone else, and leaves the device's other tabs as they are. */
export function switchSeat(code: string, leaving: number | undefined, next: Successor): void {
  if (leaving !== undefined) {
    tabStorage.set(`seats.${code}`, { ...seatsLeft(code), [leaving]: tokenFor(code) });
  }
  tabStorage.set(`token.${code}`, next.token ?? newToken());
  tabStorage.set("name", "");
  successor.set(next);
}

export function lastName(): string {
  return tabStorage.get<string>("name") ?? deviceStorage.get<string>("name") ?? "";
}

export function rememberName(name: string): void {
  const borrowed = tabStorage.get("name") !== undefined;
  (borrowed ? tabStorage : deviceStorage).set("name", name);
}

export function markAsDemo(code: string): void {
  deviceStorage.set(`demo.${code}`, true);
}

/** A demo is remembered apart, so that it never takes a real party's place. Company makes it real. */
export function rememberParty(code: string, alone: boolean): void {
  const demo = alone && deviceStorage.get(`demo.${code}`);
  deviceStorage.set(demo ? "recent-demo" : "recent", { code, at: Date.now() });
}

export function recentParty(): string | undefined {
  return ["recent", "recent-demo"]
    .map((key) => deviceStorage.get<{ code: string; at: number }>(key))
    .find((recent) => recent && Date.now() - recent.at < RECENT_FOR_MS)?.code;
}
