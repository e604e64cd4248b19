import assert from "node:assert/strict";
import { direction, printOf } from "../../../screens/builder/merging.ts";

Deno.test("a change on one side reaches the other, and none is lost", () => {
  const cases = [
    ["a", "a", null, "same"],
    [null, null, "a", "same"],
    ["a", undefined, null, "send"],
    ["a", undefined, "a", "send"],
    [null, "a", null, "take"],
    ["b", "a", "a", "send"],
    ["a", "b", "a", "take"],
    [null, "a", "a", "send"],
    ["a", null, "a", "take"],
    ["b", null, "a", "send"],
    ["a", null, null, "send"],
    [null, "b", "a", "take"],
    ["b", "c", "a", "clash"],
    ["a", "b", null, "clash"],
  ] as const;
  for (const [mine, theirs, agreed, way] of cases) {
    assert.equal(direction(mine, theirs, printOf(agreed)), way, `${mine}, ${theirs}, ${agreed}`);
  }
});
