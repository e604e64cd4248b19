import "../../browser.ts";
import assert from "node:assert/strict";
import { DEFAULTS } from "../../../screens/builder/choice.ts";
import { fileIn, linkTo } from "../../../screens/builder/playsetFile.ts";

Deno.test("a link holds the whole file, whatever a chat app puts around it", async () => {
  // Each length ends base64 differently, and these signs give it a + and a /.
  for (const name of ["Бум 💣 ???>>>", "Бум 💣 ???>>>a", "Бум 💣 ???>>>ab"]) {
    const link = linkTo({ name, blurb: "", choice: { cards: ["doctor"] } }, "http://localhost");
    assert.match(link, /^http:\/\/localhost\/#playset=[\w-]+$/);
    const file = JSON.parse(await fileIn(`Try this (${link}).`)!.text());
    const { hostages: _, odd_card: __, ...settings } = DEFAULTS;
    assert.deepEqual(file, { version: 1, name, settings, cards: ["doctor"] });
  }
});

Deno.test("a link that cannot hold a file gives none", () => {
  for (const link of ["", "http://localhost/", "#playset=", "#playset=abcde"]) {
    assert.equal(fileIn(link), undefined);
  }
});
