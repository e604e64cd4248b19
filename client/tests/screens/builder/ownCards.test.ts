import "../../browser.ts";
import assert from "node:assert/strict";
import type { Cards } from "../../../platform/party.ts";
import type { OwnCard } from "../../../protocol.gen.ts";
import {
  sameChoice,
  spelledOut,
  withChange,
  withDefinitions,
} from "../../../screens/builder/choice.ts";
import { inEdition } from "../../../screens/builder/editions.ts";
import { areKept, renamed, renamesToKeep } from "../../../screens/builder/definitions/ownCard.ts";
import { withEdited, without, withRenames } from "../../../screens/builder/own/inDeck.ts";
import { asFile } from "../../../screens/builder/playsetFile.ts";

const card = (id: string, more: Partial<OwnCard> = {}): OwnCard => ({
  id,
  name: id,
  colour: "grey",
  text: "Words.",
  wins: "alive",
  ...more,
});
const cat = card("cat", { wins: { with: "mouse" } });
const mouse = card("mouse", { wins: { not: { with: "cat" } } });
const gossip = card("gossip", { colour: "both", wins: undefined, gives: "foolish" });
const hermit = card("hermit");

Deno.test("a deck has the definitions of its cards, its odd card and those that they name", () => {
  const needed = (cards: string[], odd_card = "gambler") =>
    withDefinitions(spelledOut({ cards, settings: { odd_card } }), [cat, mouse, gossip, hermit])
      .own_cards;
  assert.deepEqual(needed(["doctor"]), []);
  assert.deepEqual(needed(["cat"]), [cat, mouse]);
  assert.deepEqual(needed(["red_gossip"], "hermit"), [gossip, hermit]);
});

Deno.test("a deck's version of a card is not displaced by the device's", () => {
  const draft = spelledOut({ cards: ["hermit"], own_cards: [hermit, cat] });
  assert.deepEqual(withDefinitions(draft, [{ ...hermit, text: "Other." }]).own_cards, [hermit]);
});

Deno.test("choices differ by their definitions and house rules, not by how those are written", () => {
  const { id, ...rest } = hermit;
  const wordy = { ...rest, starts: [], cleanses: false, power: undefined, id };
  assert.ok(sameChoice({ own_cards: [hermit, cat] }, { own_cards: [cat, wordy] }));
  assert.ok(
    !sameChoice({ own_cards: [cat] }, { own_cards: [{ ...cat, wins: { with: "bomber" } }] }),
  );
  assert.ok(!sameChoice({}, { settings: { hostages: [1] } }));
  assert.ok(!sameChoice({}, { settings: { odd_card: "intern" } }));
});

Deno.test("a fix can end a house rule, and leaves the definitions", () => {
  const draft = spelledOut({
    cards: ["cat"],
    own_cards: [cat, mouse],
    settings: { hostages: [9] },
  });
  const fixed = spelledOut({ cards: ["cat", "mouse"], own_cards: [cat, mouse] });
  assert.deepEqual(withChange(draft, draft, fixed), fixed);
});

Deno.test("an edited card stays in the deck when it becomes a pair, or stops being one", () => {
  const pairs = ["blue_gossip", "red_gossip", "blue_gossip", "red_gossip"];
  const draft = spelledOut({ cards: pairs, own_cards: [gossip] });
  assert.deepEqual(withEdited(draft, { ...gossip, name: "Tattler" }).cards, pairs);
  const lone = withEdited(draft, { ...gossip, colour: "red" });
  assert.deepEqual([lone.cards, lone.own_cards[0].colour], [["gossip"], "red"]);
  assert.deepEqual(withEdited(lone, gossip).cards, ["blue_gossip", "red_gossip"]);
  assert.equal(withEdited(draft, hermit), draft);
});

Deno.test("a deleted odd card gives its place back", () => {
  const draft = spelledOut({ own_cards: [hermit], settings: { odd_card: "hermit" } });
  assert.deepEqual(withDefinitions(without(draft, hermit), []), spelledOut({}));
});

Deno.test("an own card that the other edition cannot play waits, with its definition", () => {
  const standard = { hermit: { group: ["hermit"] } } as unknown as Cards;
  const draft = spelledOut({
    cards: ["hermit"],
    own_cards: [hermit],
    settings: { odd_card: "intern" },
  });
  const away = withDefinitions(inEdition("ABCDE", draft, "parlour", {}), []);
  assert.deepEqual(away, spelledOut({ settings: { edition: "parlour" } }));
  assert.deepEqual(inEdition("ABCDE", away, "standard", standard), draft);
});

Deno.test("received cards overwrite no different one, and still name each other", () => {
  const saved = [cat, { ...mouse, text: "Mine." }];
  const received = [cat, mouse, hermit];
  const renames = renamesToKeep(received, saved);
  const [newCat, newMouse, sameHermit] = received.map((it) => renamed(it, renames));
  assert.equal(new Set([newCat.id, newMouse.id, "cat", "mouse"]).size, 4);
  assert.deepEqual([newCat.wins, sameHermit], [{ with: newMouse.id }, hermit]);
  const deck = withRenames(spelledOut({ cards: ["cat", "doctor"], own_cards: received }), renames);
  assert.deepEqual(deck.cards, [newCat.id, "doctor"]);

  const kept = [...saved, newCat, newMouse, hermit];
  assert.deepEqual([areKept(received, saved), areKept(received, kept)], [false, true]);
  assert.deepEqual(received.map((it) => renamed(it, renamesToKeep(received, kept))), [
    newCat,
    newMouse,
    hermit,
  ]);
});

Deno.test("a file has own cards and house rules only where they are used", () => {
  const settings = { hostages: [2, 1], odd_card: "hermit" };
  const file = asFile({ name: "A", blurb: "", choice: { settings, own_cards: [hermit] } });
  assert.deepEqual([file.settings.hostages, file.settings.odd_card, file.own_cards], [
    [2, 1],
    "hermit",
    [hermit],
  ]);
  assert.doesNotMatch(
    JSON.stringify(asFile({ name: "A", blurb: "", choice: {} })),
    /own_cards|hostages|odd_card/,
  );
});
