/** The parts of remote play. A party in one place never fetches them. */

import { lazy } from "../../platform/lazy.tsx";

const chunk = () => import("./chunk.ts");

export const Chat = lazy(async () => (await chunk()).Chat);
export const TalkButtons = lazy(async () => (await chunk()).TalkButtons);
export const VoiceLink = lazy(async () => (await chunk()).VoiceLink);
export const VoiceSetUp = lazy(async () => (await chunk()).VoiceSetUp);
