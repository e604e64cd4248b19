import { tabStorage } from "../../platform/storage.ts";

export type Wish = "talk" | "listen" | null;

/** Whether this tab is in the party's call, so that a reload takes it back there. */
export const wishIn = (code: string) => tabStorage.cell<Wish>(`voice.${code}`, null);
