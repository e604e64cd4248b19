/** All but the card and the way to the room. It is fetched at the deal. */

import { h } from "preact";
import { lazy } from "../../platform/lazy.tsx";

const chunk = () => import("./round-chunk.ts");

export const Call = lazy(async () => (await chunk()).Call);
export const HeldAnswer = lazy(async () => (await chunk()).HeldAnswer);
export const Menu = lazy(async () => (await chunk()).Menu);
export const Move = lazy(async () => (await chunk()).Move);
export const PowerSheet = lazy(async () => (await chunk()).PowerSheet);
export const Prompt = lazy(
  async () => (await chunk()).Prompt,
  h("div", { class: "prompt-to-come" }),
);
export const RoomBar = lazy(async () => (await chunk()).RoomBar);
export const Roster = lazy(async () => (await chunk()).Roster);
export const Seen = lazy(async () => (await chunk()).Seen);
export const ShowSheet = lazy(async () => (await chunk()).ShowSheet);
export const Situation = lazy(async () => (await chunk()).Situation);

export const ROUND_PARTS = [
  Call,
  HeldAnswer,
  Menu,
  Move,
  PowerSheet,
  Prompt,
  RoomBar,
  Roster,
  Seen,
  ShowSheet,
  Situation,
];
