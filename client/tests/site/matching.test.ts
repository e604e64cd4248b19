import assert from "node:assert/strict";
import { languageFor } from "../../site/matching.ts";

const TAGS = ["ar", "de", "en", "es", "ja", "pt-BR", "zh-Hans", "en-XA"];

Deno.test("the site matches a browser's languages as the server does", () => {
  const expected = {
    "es-MX": "es",
    "pt": "pt-BR",
    "pt-PT": "pt-BR",
    "zh": "zh-Hans",
    "zh-CN": "zh-Hans",
    "zh_sg": "zh-Hans",
    "zh-Hans-HK": "zh-Hans",
    "zh-TW": "en",
    "zh-HK": "en",
    "zh-Hant-CN,ja": "ja",
    "nl,de,es": "de",
    "en-US,de": "en",
    "en-XA": "en-XA",
    "ar-EG-u-nu-arab": "ar",
    "no such tag!": "en",
    "": "en",
  };
  for (const [wishes, tag] of Object.entries(expected)) {
    assert.equal(languageFor(wishes.split(","), TAGS), tag, wishes);
  }
});
