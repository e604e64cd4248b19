import { FluentBundle, FluentResource } from "@fluent/bundle";
import * as ftl from "@fluent/syntax";
import assert from "node:assert/strict";
import { h, isValidElement } from "preact";
import * as language from "../../platform/language.ts";
import { catalogueSource, compile, evaluate } from "../../words/compile.ts";

const NUMBERS = [0, 1, 2, 5, 21, 1_000];

function asHtml(part: unknown): string {
  if (Array.isArray(part)) return part.map(asHtml).join("");
  if (!isValidElement(part)) return `${part ?? ""}`;
  const { type, props: { children } } = part;
  if (type === "br") return "<br>";
  return typeof type === "string" ? `<${type}>${asHtml(children)}</${type}>` : asHtml(children);
}

/** Finds, for each argument, values that reach every variant. */
class Samples extends ftl.Visitor {
  values = new Map<string, (string | number | boolean)[]>();

  override visitVariableReference({ id: { name } }: ftl.VariableReference) {
    if (!this.values.has(name)) this.values.set(name, [`«${name}»`]);
  }

  override visitSelectExpression(node: ftl.SelectExpression) {
    const { name } = (node.selector as ftl.VariableReference).id;
    const keys = node.variants.map(({ key }) =>
      key instanceof ftl.Identifier ? key.name : +key.value
    );
    const values = /^(,(\d+|zero|one|two|few|many|other))+$/.test(`,${keys}`)
      ? [...NUMBERS, ...keys.filter((key) => typeof key === "number")]
      : /^(,(yes|no|other))+$/.test(`,${keys}`)
      ? [true, false]
      : [...keys, "unlisted"];
    const earlier = this.values.get(name)?.filter((value) => value !== `«${name}»`) ?? [];
    this.values.set(name, [...new Set([...earlier, ...values])]);
    this.genericVisit(node);
  }
}

function agreeWithFluent(source: string, rooms: language.RoomNames = {}) {
  language.spoken.rooms = rooms;
  const NAMED = ([room]: unknown[]) => rooms[`${room}`] ? "yes" : "no";
  const ROOM = ([room, form = "usual"]: unknown[]): string =>
    bundle.formatPattern(bundle.getMessage(`rooms_${form}`)!.value!, {
      named: NAMED([room]),
      name: rooms[`${room}`] ?? `${room}`,
    });
  const bundle = new FluentBundle("en-GB", { useIsolating: false, functions: { NAMED, ROOM } });
  bundle.addResource(new FluentResource(source));
  const compiled = compile(source, "en");
  const messages = ftl.parse(source, {}).body.filter((entry) => entry instanceof ftl.Message);
  assert.ok(messages.length);
  for (const message of messages) {
    const key = message.id.name;
    const samples = new Samples();
    samples.visit(message);
    const said = evaluate(compiled.get(key)!, language);
    let cases: [string, string | number | boolean][][] = [[]];
    for (const [name, values] of samples.values) {
      cases = cases.flatMap((given) => values.map((value) => given.concat([[name, value]])));
    }
    for (const given of cases) {
      const spelt = given.map(([name, value]) => [
        name,
        value === true ? "yes" : value === false ? "no" : value,
      ]);
      assert.equal(
        asHtml(typeof said === "function" ? said(Object.fromEntries(given)) : said),
        bundle.formatPattern(bundle.getMessage(key)!.value!, Object.fromEntries(spelt))
          .replaceAll("\n", " "),
      );
    }
  }
}

Deno.test("every message of the screens says what Fluent's own runtime says", () => {
  agreeWithFluent(catalogueSource("en"), { A: "Kitchen", B: "Garden", "«room»": "Attic" });
  agreeWithFluent(catalogueSource("en"));
});

Deno.test("a room has the party's name for it, unless a message is given other names", () => {
  const source = `${catalogueSource("en")}\nm = To { ROOM($room) }: 3`;
  const said = evaluate(compile(source, "en").get("m")!, language);
  assert.ok(typeof said === "function");
  language.spoken.rooms = { A: "Kitchen" };
  assert.equal(said({ room: "A" }), "To Kitchen: 3");
  assert.equal(said({ room: "B" }), "To room B: 3");
  assert.equal(said({ room: "A", rooms: {} }), "To room A: 3");
  assert.equal(said({ room: "A", rooms: { A: "מטבח" } }), "To \u2068מטבח\u2069: 3");
  language.spoken.rooms = undefined;
});

Deno.test("variants are chosen as Fluent's own runtime chooses them", () => {
  const select = (...variants: string[]) => `{ $n ->\n${variants.join("\n")}\n}`;
  const patterns = [
    select("[0] none", "[one] one", "*[other] { $n }"),
    select("[one] category", "[1] exact", "*[other] more"),
    select("*[other] first", "[0] never", "[one] one"),
    select("*[one] default", "[1] never", "[2] two"),
    select("*[no] off", "[yes] on"),
    select("[other] never", "[yes] on", "*[no] off"),
    `<b>${select("[other] them", "*[me] <em>me</em>")}</b><br>{ "{" }`,
  ];
  agreeWithFluent(patterns.map((pattern, i) => `m${i} = ${pattern}\n`).join(""));
});

Deno.test("a message is a string until an argument is an element", () => {
  const said = evaluate(compile("m = Hello, { $name }!", "en").get("m")!, language);
  assert.ok(typeof said === "function");
  assert.equal(said({ name: "<b>" }), "Hello, <b>!");
  assert.equal(asHtml(said({ name: h("bdi", null, "Zed") })), "Hello, <bdi>Zed</bdi>!");
  assert.equal(language.listing(["A", "B", "C"]), "A, B and C");
});

Deno.test("a name in the other direction is isolated, in a sentence and in a list", () => {
  const said = evaluate(compile("m = { $name }: { $n }", "en").get("m")!, language);
  assert.ok(typeof said === "function");
  assert.equal(said({ name: "ليلى", n: 3 }), "\u2068ليلى\u2069: 3");
  assert.equal(language.listing(["ليلى", "Bo"]), "\u2068ليلى\u2069 and Bo");
  Object.assign(globalThis, { document: { dir: "rtl" } });
  try {
    assert.equal(said({ name: "Bo!", n: 3 }), "\u2068Bo!\u2069: 3");
  } finally {
    Object.assign(globalThis, { document: undefined });
  }
});

Deno.test("a faulty catalogue is refused with its cause", () => {
  const faults: [string, RegExp][] = [
    ["m = <b>open", /m is not valid: <b> is not closed/],
    ["m = shut</b>", /<\/b> is unknown, or closes nothing/],
    ["m = <b><em>crossed</b></em>", /<\/b> is unknown, or closes nothing/],
    ["m = <b>{ $n ->\n*[other] shut</b>\n}", /<\/b> is unknown, or closes nothing/],
    ["m = <script>x</script>", /<script> is unknown/],
    ["m = a\nm = b", /m is given twice/],
    ["m = { $n ->\n[1] a\n*[1.0] b\n}", /a variant is given twice/],
    ["m = a\n  .title = b", /cannot have attributes/],
    ["m = { NUMBER($n) }", /cannot have a FunctionReference/],
    ['m = { ROOM($room, "dative") }', /there is no rooms_dative/],
    ["m = { $first-name }", /cannot have a hyphen/],
    ["m = {", /not Fluent: m = \{/],
  ];
  for (const [source, cause] of faults) assert.throws(() => compile(source, "en"), cause);
});
