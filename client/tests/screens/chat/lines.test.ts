import "../../browser.ts";
import assert from "node:assert/strict";
import type { ChatLine } from "../../../protocol.gen.ts";
import { dividerBetween, momentOf } from "../../../screens/chat/dividers.ts";
import { type NumberedLine, unreadAmong } from "../../../screens/chat/unread.ts";

const line = (facts: Partial<ChatLine>) => ({ by: 1, text: "", game: 1, round: 0, ...facts });

Deno.test("a divider comes only where the game, the round or the room has changed", () => {
  const evening: [Partial<ChatLine>, string | undefined][] = [
    [{ game: 0 }, "Lobby"],
    [{ game: 0 }, undefined],
    [{ room: "A", heard_in: "A" }, "Game 1 is dealt · Room A"],
    [{ round: 1, room: "A", heard_in: "A" }, "Round 1 · Room A"],
    [{ round: 1, to: 2, heard_in: "A" }, undefined],
    [{ round: 1, room: "B", heard_in: "B" }, "Round 1 · You moved to room B"],
    [{}, "After game 1"],
    [{ round: 3 }, undefined],
    [{ game: 2, round: 1, room: "A" }, "Round 1"],
    [{ game: 2, round: 1, room: "B" }, undefined],
    [{ game: 3, round: 1, room: "A", heard_in: "A" }, "Round 1 · Room A"],
  ];
  const moments = evening.map(([facts]) => momentOf(line(facts)));
  assert.deepEqual(
    moments.map((moment, i) => dividerBetween(moments[i - 1], moment)),
    evening.map(([, divider]) => divider),
  );
});

Deno.test("unread lines are other people's, after the last that was read", () => {
  const lines = [2, 2, 1, 3].map((by, i): NumberedLine => [i + 1, line({ by })]);
  const unread = (lastRead: number) => unreadAmong(lines, lastRead, 1).map(([number]) => number);
  assert.deepEqual([unread(0), unread(2), unread(4)], [[1, 2, 4], [4], []]);
});
