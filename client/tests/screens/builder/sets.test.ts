import assert from "node:assert/strict";
import type { CardInfo } from "../../../protocol.gen.ts";
import { spelledOut } from "../../../screens/builder/choice.ts";
import { searching } from "../../../screens/builder/search.ts";
import { adding, cardsInBrief, removing, setsOf } from "../../../screens/builder/sets.ts";

function card(id: string, name: string, facts: Partial<CardInfo> = {}): [string, CardInfo] {
  const usual = { emblem: "", text: "", advice: "", difficulty: 1, group: [id] };
  return [id, { id, name, team: "grey", colour: "grey", ...usual, ...facts }];
}

// French names, which no rule about English ones could take apart.
const SPIES = { kind: "Espion", group: ["blue_spy", "red_spy"], repeatable: true };
const LOVERS = { group: ["romeo", "juliet"], difficulty: 2 };
const CATALOGUE = Object.fromEntries([
  card("president", "Président", { team: "blue", basic: true, always_dealt: true }),
  card("gambler", "Parieur", { basic: true, text: "Ni un espion, ni un héros." }),
  card("romeo", "Roméo", LOVERS),
  card("juliet", "Juliette", { ...LOVERS, why_not_on_one_phone: "Non." }),
  card("blue_spy", "Espion bleu", SPIES),
  card("red_spy", "Espion rouge", SPIES),
  card("echo", "Écho", { group: ["echo", "romeo", "juliet"] }),
]);
const SETS = setsOf(CATALOGUE);
const [echo, spies, gambler, lovers] = SETS;

Deno.test("cards that come together are one set, the easiest first and then by alphabet", () => {
  assert.deepEqual(SETS.map(({ name }) => name), ["Écho", "Espion", "Parieur", "Roméo + Juliette"]);
  assert.deepEqual(echo.needs, lovers.cards);
  assert.deepEqual([echo.whyNotOnOnePhone, spies.whyNotOnOnePhone], ["Non.", undefined]);
});

Deno.test("only a repeatable set is added twice, and it leaves a copy at a time", () => {
  const draft = [gambler, gambler, spies, spies].reduce(adding, spelledOut({}));
  assert.deepEqual(cardsInBrief([...draft.cards, "gone"], CATALOGUE), [
    "Parieur",
    "Espion ×2",
    "gone",
  ]);
  assert.deepEqual(removing(draft, spies, CATALOGUE).cards, ["gambler", "blue_spy", "red_spy"]);
});

Deno.test("a set brings what it needs, and leaves when that does", () => {
  const draft = adding(spelledOut({}), echo);
  assert.deepEqual(draft.cards, ["romeo", "juliet", "echo"]);
  assert.deepEqual(removing(draft, echo, CATALOGUE).cards, ["romeo", "juliet"]);
  assert.deepEqual(removing(draft, lovers, CATALOGUE).cards, []);
});

Deno.test("a search puts names before mentions, and minds no case, accent or order", () => {
  assert.deepEqual(searching([gambler, spies], "ESPION"), [spies, gambler]);
  assert.deepEqual(searching(SETS, " juliette, romeo"), [lovers]);
  assert.deepEqual(searching(SETS, ""), SETS);
  assert.deepEqual(searching(SETS, "président"), []);
});
