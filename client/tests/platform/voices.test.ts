import assert from "node:assert/strict";
import { bestVoice } from "../../platform/voices.ts";

Deno.test("a voice must speak the page's language", () => {
  assert.equal(bestVoice("de", ["en-US", "de_AT"], ["en-US"]), "de-AT");
  assert.equal(bestVoice("zh-Hans", ["zh-HK", "zh_CN_#Hans"], []), "zh-CN");
  assert.equal(bestVoice("ar", ["en-US", "ar-001"], []), "ar-001");
  assert.equal(bestVoice("ja", ["en-US", "not a tag!"], ["ja"]), undefined);
  assert.equal(bestVoice("zh-Hans", ["zh-HK"], ["zh-HK"]), undefined);
  assert.equal(bestVoice("en", [], ["en"]), undefined);
});

Deno.test("the browser's region comes first, and then the language's own", () => {
  assert.equal(bestVoice("es", ["es-ES", "es-MX"], ["en-US", "es-MX"]), "es-MX");
  assert.equal(bestVoice("pt-BR", ["pt-PT", "pt-BR"], ["en-GB"]), "pt-BR");
  assert.equal(bestVoice("pt-BR", ["pt-PT"], []), "pt-PT");
});
