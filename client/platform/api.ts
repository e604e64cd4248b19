import * as say from "words";
import type {
  Act,
  CardInfo,
  Done,
  NewParty,
  PartyLinks,
  Pong,
  Refused,
  Whole,
} from "../protocol.gen.ts";
import { keepToken, newToken, randomId } from "./identity.ts";
import { LANGUAGE } from "./language.ts";
import { callEngine, EngineError } from "./site/engine.ts";

export type Action = Act["action"];

const PATIENCE_MS = 8_000;
const POLL_PATIENCE_MS = 35_000;

/** The server answered, and said no. Any other error means that it was not reached. */
export class RefusedError extends Error {
  constructor(readonly refusal: Refused, readonly status: number) {
    super(refusal.reason);
  }
}

export function explain(error: unknown): string {
  if (error instanceof RefusedError) return error.message;
  if (ON_SITE) return error instanceof EngineError ? error.message : say.site_fault;
  return say.common_unreachable;
}

export const callApi = (path: string, init?: RequestInit) =>
  (ON_SITE ? callEngine : fetch)(`/api/${path}`, init);

interface Options {
  token?: string;
  body?: unknown;
  signal?: AbortSignal;
  patience?: number;
  language?: string;
}

export async function request<T>(path: string, options: Options = {}): Promise<T> {
  const { token, body, signal, patience = PATIENCE_MS, language = LANGUAGE } = options;
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  try {
    const response = await callApi(path, {
      method: body ? "POST" : "GET",
      headers: {
        "Accept-Language": language,
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
        ...(body ? { "Content-Type": "application/json" } : {}),
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: controller.signal,
    });
    const answer = await response.json();
    if (answer.t === "refused") throw new RefusedError(answer, response.status);
    if (!response.ok) throw new Error(response.statusText);
    return answer;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

export const newAct = (action: Action, at: [number, number]): Act => ({
  t: "act",
  id: randomId(10),
  action,
  at,
});

export const fetchLinks = (code: string) => request<PartyLinks>(`parties/${code}`);

export const qrAddress = (code: string, link: number) => `/api/parties/${code}/qr.svg?link=${link}`;

export const fetchCards = (edition: string, ids: string[], party?: string, language?: string) =>
  request<CardInfo[]>(
    `cards/${edition}?ids=${ids.map(encodeURIComponent).join(",")}${
      party ? `&party=${party}` : ""
    }`,
    { language },
  );

export const fetchTime = (signal?: AbortSignal) => request<Pong>("time", { signal });

export const pollView = (code: string, token: string, known: string, signal: AbortSignal) =>
  request<Whole>(`parties/${code}/view${known && `?known=${encodeURIComponent(known)}`}`, {
    token,
    signal,
    patience: POLL_PATIENCE_MS,
  });

export async function postAct(code: string, token: string, act: Act): Promise<Done | Refused> {
  try {
    return await request<Done>(`parties/${code}/act`, { token, body: act });
  } catch (error) {
    if (error instanceof RefusedError) return { ...error.refusal, id: act.id };
    throw error;
  }
}

/** Opens a party that this device hosts, and takes its first steps, up to any that is refused. */
export async function hostParty(
  steps: Action[],
  mode?: NewParty["mode"],
): Promise<{ code: string; refusal?: string }> {
  const token = newToken();
  const { code } = await request<PartyLinks>("parties", { body: { token, mode } });
  keepToken(code, token);
  for (const step of steps) {
    const answer = await postAct(code, token, newAct(step, [0, 0]));
    if (answer.t === "refused") return { code, refusal: answer.reason };
  }
  return { code };
}
