import assert from "node:assert/strict";
import {
  type Goal,
  groupIn,
  joined,
  namedIn,
  opposite,
  withNames,
  withPart,
} from "../../../screens/builder/definitions/goal.ts";

Deno.test("the same join extends a group, and the other one encloses it", () => {
  const both = joined("alive", "all", "leader");
  assert.deepEqual(joined(both, "all", "stayed"), { all: ["alive", "leader", "stayed"] });
  assert.deepEqual(joined(both, "any", "stayed"), { any: [both, "stayed"] });
  assert.deepEqual(joined({ not: both }, "all", "stayed"), { all: [{ not: both }, "stayed"] });
});

Deno.test("the opposite of the opposite is the goal itself", () => {
  assert.deepEqual(opposite("alive"), { not: "alive" });
  assert.equal(opposite(opposite("alive")), "alive");
});

Deno.test("a group that loses a part keeps the others, and goes when one is left", () => {
  const nested: Goal = { not: { any: ["leader", { hostage: 2 }] } };
  const three = groupIn({ all: ["alive", nested, "stayed"] })!;
  assert.deepEqual(withPart(three, 0), { all: [nested, "stayed"] });
  assert.deepEqual(withPart(groupIn({ all: ["alive", nested] })!, 0), nested);
  assert.equal(withPart(groupIn({ any: ["alive"] })!, 0), undefined);
});

Deno.test("a sentence that grows by its group's own join stays in that group", () => {
  const group = groupIn({ all: ["alive", { any: ["leader", "stayed"] }] })!;
  assert.deepEqual(withPart(group, 0, joined("alive", "all", { hostage: 1 })), {
    all: ["alive", { hostage: 1 }, { any: ["leader", "stayed"] }],
  });
  // A group whose join is changed stays one, so that it can be changed back.
  assert.deepEqual(withPart(group, 1, { all: ["leader", "stayed"] }), {
    all: ["alive", { all: ["leader", "stayed"] }],
  });
});

Deno.test("cards are found and renamed at any depth", () => {
  const goal: Goal = {
    any: [{ with: "a" }, { not: { all: [{ together: ["b", "c"] }, { shared: "d" }] } }],
  };
  assert.deepEqual(namedIn(goal), ["a", "b", "c", "d"]);
  assert.deepEqual(namedIn(withNames(goal, (id) => id + id)), ["aa", "bb", "cc", "dd"]);
  assert.deepEqual(withNames(goal, (id) => id), goal);
});
