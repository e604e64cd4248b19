import "../../browser.ts";
import assert from "node:assert/strict";
import { type Audience, isAddressed, meantBy, readAddress } from "../../../screens/chat/address.ts";
import { whyTooLong } from "../../../screens/chat/length.ts";

const ROOM: Audience = { name: "Room", to: undefined, room: "A" };
const among = (names: string[]) => [ROOM, ...names.map((name, to) => ({ name, to }))];

Deno.test("the longest name decides, whatever is in it or after it", () => {
  const cases: [members: string[], typed: string, meant: string[], rest: string][] = [
    [["Sam", "Sam B"], "@Sam B hello", ["Sam B"], "hello"],
    [["Sam", "Sam B"], " @SAM\u00a0 b: hello", ["Sam B"], "hello"],
    [["Sam", "Sam B"], "@Sam Be quiet", ["Sam"], "Be quiet"],
    [["Sam", "Sam B"], "@Sam, B lies", ["Sam"], "B lies"],
    [["Sam", "Sam B."], "@Sam B hello", ["Sam B."], "hello"],
    [["Sam", "Sam É"], "@sam e hello", ["Sam É"], "hello"],
    [["Sam", "Sam O'Neil"], "@Sam O’Neil hi", ["Sam O'Neil"], "hi"],
    [["Ann", "Ann-Marie"], "@Ann Marie hi", ["Ann-Marie"], "hi"],
    [["Ann", "Ann 🎉"], "@Ann hi", ["Ann"], "hi"],
    [["Ann", "Ann!"], "@ann! hi", ["Ann!"], "hi"],
    [["Ann"], "@Ann, hello", ["Ann"], "hello"],
    [["Ann"], "@Ann — hello", ["Ann"], "hello"],
    [["Ann"], "@Ann -1 from me", ["Ann"], "-1 from me"],
    [["Ann"], "@Ann👍", ["Ann"], "👍"],
    [["Ann"], "@Annпривет", ["Ann"], "привет"],
    [["Ann"], "@Annabel hi", [], ""],
    [["Ann"], "@Ann2 hi", [], ""],
    [["Ann"], "@Ann's lying", [], ""],
    [["小明", "小明明"], "＠小明明你好", ["小明明"], "你好"],
    [["小明"], "＠小明，你好", ["小明"], "你好"],
    [["علي"], "\u200f@علي، مرحبا", ["علي"], "مرحبا"],
    [["राम"], "@रामा hi", [], ""],
    [["İpek", "Strauß", "Νίκος"], "@ipek hi", ["İpek"], "hi"],
    [["İpek", "Strauß", "Νίκος"], "@STRAUSS hi", ["Strauß"], "hi"],
    [["İpek", "Strauß", "Νίκος"], "@ΝΙΚΟΣ hi", ["Νίκος"], "hi"],
    [["José", "Jose"], "@jose\u0301 hi", ["José"], "hi"],
    [["Zoé", "Zoë"], "@Zoe hi", ["Zoé", "Zoë"], "hi"],
    [["👍", "👍🏽"], "@👍🏽 hi", ["👍🏽"], "hi"],
    [["👍"], "@👍🏽 hi", [], ""],
  ];
  for (const [members, typed, meant, rest] of cases) {
    const address = readAddress(typed, among(members));
    assert(isAddressed(typed), typed);
    assert.deepEqual([address.names.map(({ name }) => name), address.rest], [meant, rest], typed);
  }
});

Deno.test("a person comes before the room", () => {
  assert.deepEqual(readAddress("@room hi", among(["Ann"])).names, [ROOM]);
  assert.deepEqual(readAddress("@room hi", among(["Room"])).names, [{ name: "Room", to: 0 }]);
});

Deno.test("an address is not settled while a longer name is being typed", () => {
  const settled = (before: string, after = "") =>
    readAddress(before + after, among(["Sam", "Sam Bo"]), before.length).settled;
  assert.deepEqual(
    [settled("@Sam "), settled("@Sam B"), settled("@Sam", " trust me"), settled("@Sam Bo")],
    [false, false, false, false],
  );
  assert.deepEqual(
    [settled("@Sam,"), settled("@Sam Bu"), settled("@Sam Bo", " trust me")],
    [true, true, true],
  );
});

Deno.test("Enter completes a name, and never to the room if it could be a person's", () => {
  const meant = (typed: string) =>
    meantBy(readAddress(typed, among(["Rob", "Sam", "Sam Bo"])), ({ name }) => name !== "Rob")
      .meant.map(({ name }) => name);
  assert.deepEqual(
    ["@Sam", "@Sam B", "@Ro", "@Roo", "@Zed"].map(meant),
    [["Sam"], ["Sam Bo"], ["Rob"], ["Room"], []],
  );
});

Deno.test("a line's length is in characters, and its size is bounded", () => {
  assert.equal(whyTooLong("👍🏽".repeat(500)), undefined);
  assert.equal(whyTooLong([..."👨👩👧👦"].join("\u200d").repeat(500)), undefined);
  assert.equal(whyTooLong(`  ${"x".repeat(500)}  `), undefined);
  assert.equal(whyTooLong("👍🏽".repeat(502)), "That is 2 characters too long.");
  assert.equal(whyTooLong("👩\u200d".repeat(2501)), "That is too much for one message.");
});
