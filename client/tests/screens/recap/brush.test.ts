import assert from "node:assert/strict";
import { wrap } from "../../../screens/recap/evening/brush.ts";

const within = (most: number) => (line: string) => [...line].length <= most;

Deno.test("lines break at spaces", () => {
  assert.deepEqual(wrap("Ada won two games", within(8)), ["Ada won", "two", "games"]);
});

Deno.test("a text without spaces breaks between characters, and keeps their marks", () => {
  assert.deepEqual(wrap("总统躲过了炸弹", within(3)), ["总统躲", "过了炸", "弹"]);
  assert.deepEqual(wrap("abe\u0301", within(3)), ["ab", "e\u0301"]);
});
