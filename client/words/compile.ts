/**
 * Turns each Fluent message into an expression, so that a phone gets only the words of the screens
 * that it loads, and the type checker sees every key and argument.
 */

import * as ftl from "@fluent/syntax";
import { join } from "node:path";
import type { Part } from "../platform/language.ts";
import { accented, PSEUDO_TAG } from "./pseudo.ts";

const CATALOGUES = join(import.meta.dirname!, "../../src/tworooms/text/catalogues");
// The forms of a room come first, since a message can use only what is compiled before it.
const SHARED_WITH_THE_SERVER = ["rooms.ftl", "rules.ftl"];
const MARKUP = /(<\/?[a-z]+>)/;
const ELEMENTS = ["b", "em", "kbd", "small"];
const PLURALS = ["zero", "one", "two", "few", "many", "other"];

export class CatalogueError extends Error {}

export function languages(): string[] {
  const folders = [...Deno.readDirSync(CATALOGUES)].filter((entry) => entry.isDirectory);
  return [...folders.map(({ name }) => name).sort(), PSEUDO_TAG];
}

/** What a compiled message imports from platform/language.ts. */
export const RUNTIME =
  "{ apart as $apart, join as $join, markup as $markup, plural as $plural, room as $room }";

const keyOf = ({ key }: ftl.Variant) => key instanceof ftl.Identifier ? key.name : +key.value;

const isCall = (node: unknown, name: string): node is ftl.FunctionReference =>
  node instanceof ftl.FunctionReference && node.id.name === name;

export class Compiled {
  /** A string, an element, or a function of the arguments that gives either. */
  readonly code: string;
  #arguments = new Map<string, string>();
  #hasMarkup = false;

  constructor(
    private message: ftl.Message,
    private spell: (text: string) => string,
    private lookUp: (key: string) => Compiled | undefined,
  ) {
    if (!message.value || message.attributes.length) this.#reject("it cannot have attributes");
    const body = this.#pattern(message.value);
    this.code = this.#arguments.size ? `($) => ${body}` : body;
  }

  get type(): string {
    const shape = [...this.#arguments].map(([name, type]) => `${name}: ${type}`).join("; ");
    const result = this.#hasMarkup ? "VNode" : shape ? "Said<A>" : "string";
    return shape ? `<A extends { ${shape} }>(given: A) => ${result}` : result;
  }

  #reject(reason: string): never {
    throw new CatalogueError(`The message ${this.message.id.name} is not valid: ${reason}.`);
  }

  #pattern({ elements }: ftl.Pattern): string {
    const open = [{ tag: "", parts: [] as string[] }];
    const add = (code: string) => open.at(-1)!.parts.push(code);
    for (const element of elements) {
      if (element instanceof ftl.Placeable) {
        add(this.#expression(element));
        continue;
      }
      for (const text of element.value.replaceAll("\n", " ").split(MARKUP).filter(Boolean)) {
        const tag = text.slice(1, -1);
        if (!MARKUP.test(text)) add(JSON.stringify(this.spell(text)));
        else if (tag === "br") add(this.#markup(tag, []));
        else if (ELEMENTS.includes(tag)) open.push({ tag, parts: [] });
        else if (tag === `/${open.at(-1)!.tag}`) {
          const { tag, parts } = open.pop()!;
          add(this.#markup(tag, parts));
        } else this.#reject(`${text} is unknown, or closes nothing`);
      }
    }
    const { tag, parts } = open.pop()!;
    if (tag) this.#reject(`<${tag}> is not closed in the same variant`);
    // A lone argument still needs `join`, which writes a number out.
    return parts.length === 1 && !parts[0].startsWith("$apart(") ? parts[0] : `$join(${parts})`;
  }

  #markup(tag: string, parts: string[]): string {
    this.#hasMarkup = true;
    return `$markup(${[`"${tag}"`, ...parts]})`;
  }

  #expression(node: ftl.Expression | ftl.Placeable): string {
    if (node instanceof ftl.Placeable) return this.#expression(node.expression);
    if (node instanceof ftl.StringLiteral) return JSON.stringify(node.parse().value);
    if (node instanceof ftl.VariableReference) return `$apart(${this.#argument(node, "Part")})`;
    if (node instanceof ftl.SelectExpression && node.selector instanceof ftl.VariableReference) {
      return this.#choice(node.selector, node.variants);
    }
    if (node instanceof ftl.SelectExpression && isCall(node.selector, "NAMED")) {
      return this.#variants(`${this.#room(node.selector)}.named`, "boolean", node.variants);
    }
    if (isCall(node, "ROOM")) {
      const [, form] = node.arguments.positional;
      const key = `rooms_${form instanceof ftl.StringLiteral ? form.value : "usual"}`;
      const { code } = this.lookUp(key) ?? this.#reject(`there is no ${key}`);
      return `(${code})(${this.#room(node)})`;
    }
    this.#reject(`the screens' messages cannot have a ${node.type}`);
  }

  #room({ id, arguments: { positional: [room] } }: ftl.FunctionReference): string {
    if (!room) this.#reject(`${id.name} needs a room`);
    return room instanceof ftl.VariableReference
      ? `$room(${this.#argument(room, "Part")},$.rooms)`
      : `$room(${this.#expression(room)})`;
  }

  #argument({ id: { name } }: ftl.VariableReference, type: string): string {
    if (name.includes("-")) this.#reject(`$${name} cannot have a hyphen`);
    if (type !== "Part" || !this.#arguments.has(name)) this.#arguments.set(name, type);
    return `$.${name}`;
  }

  #choice(selector: ftl.VariableReference, variants: ftl.Variant[]): string {
    const keys = variants.map(keyOf);
    const type = keys.every((key) => typeof key === "number" || PLURALS.includes(key))
      ? "number"
      : keys.every((key) => key === "yes" || key === "no" || key === "other")
      ? "boolean"
      : "string";
    return this.#variants(this.#argument(selector, type), type, variants);
  }

  /** As in Fluent, the first variant that matches wins, and the default if none does. */
  #variants(value: string, type: string, variants: ftl.Variant[]): string {
    const keys = variants.map(keyOf);
    if (new Set(keys).size < keys.length) this.#reject("a variant is given twice");
    const test = (key: string | number) =>
      type === "boolean"
        ? { yes: value, no: `!${value}` }[key] ?? "false"
        : `${PLURALS.includes(`${key}`) ? `$plural(${value})` : value}===${JSON.stringify(key)}`;
    const texts = variants.map((variant) => this.#pattern(variant.value));
    const fallback = texts[variants.findIndex((variant) => variant.default)];
    return texts.reduceRight(
      (otherwise, text, i) => text === otherwise ? text : `${test(keys[i])}?${text}:${otherwise}`,
      fallback,
    );
  }
}

export function compile(source: string, tag: string): Map<string, Compiled> {
  const spell = tag === PSEUDO_TAG ? accented : (text: string) => text;
  const messages = new Map<string, Compiled>();
  for (const entry of ftl.parse(source, { withSpans: false }).body) {
    if (entry instanceof ftl.Junk) {
      throw new CatalogueError(`This is not Fluent: ${entry.content.trim()}`);
    }
    if (!(entry instanceof ftl.Message)) continue;
    const key = entry.id.name;
    if (messages.has(key)) throw new CatalogueError(`The message ${key} is given twice.`);
    messages.set(key, new Compiled(entry, spell, (key) => messages.get(key)));
  }
  return messages;
}

/** Runs a message outside the bundle. */
export function evaluate({ code }: Compiled, runtime: object): Part | ((given: object) => Part) {
  return new Function(RUNTIME.replaceAll(" as", ":"), `return ${code}`)(runtime);
}

/** The Fluent of all the screens in one language. */
export function catalogueSource(tag: string): string {
  const folder = join(CATALOGUES, tag === PSEUDO_TAG ? "en" : tag);
  const screens = [...Deno.readDirSync(join(folder, "screens"))].map(({ name }) =>
    `screens/${name}`
  ).filter((file) => file.endsWith(".ftl"));
  const files = [...SHARED_WITH_THE_SERVER, ...screens.sort()];
  return files.map((file) => Deno.readTextFileSync(join(folder, file))).join("\n");
}

const catalogues = new Map<string, Map<string, Compiled>>();

export function catalogue(tag: string): Map<string, Compiled> {
  if (!catalogues.has(tag)) catalogues.set(tag, compile(catalogueSource(tag), tag));
  return catalogues.get(tag)!;
}

/** A module with an export for each message, to stand in the client's own folder. */
export function wordsModule(messages: Map<string, Compiled>): string {
  return [
    "// Written by scripts/generate. Do not edit.",
    "// @ts-nocheck: only the declared types matter to those who import it.",
    'import type { VNode } from "preact";',
    'import type { Part, Said } from "./platform/language.ts";',
    `import ${RUNTIME} from "./platform/language.ts";`,
    ...[...messages].map(([key, { code, type }]) => `export const ${key} = (${code}) as ${type};`),
  ].join("\n");
}
