import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { isRecord } from "../../core/basics/collections.ts";
import { oneLine } from "../../core/edit/writing.ts";
import { error, type Position, type Source, Unreadable } from "../../core/input/problem.ts";
import type { Value } from "../../core/language/phrase.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import { says } from "./messages.ts";

/** Tiled and New Recruit write the same things as XML or as JSON. Both are read into this, so each has one reader. */
export interface MarkupElement extends Position {
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: readonly MarkupElement[];
  readonly text: string;
}

export function reject(position: Position, message: Value): never {
  throw new Unreadable(error(position, message));
}

export const childrenOf = ({ children }: MarkupElement, tag: string): MarkupElement[] =>
  children.filter((child) => child.tag === tag);

export const everyUnder = (element: MarkupElement, tag: string): MarkupElement[] =>
  childrenOf(element, tag).flatMap((child) => [child, ...everyUnder(child, tag)]);

export const textAt = ({ attributes }: MarkupElement, name: string): string => oneLine(attributes.get(name) ?? "");

export function numberAt(element: MarkupElement, name: string, fallback?: number): number {
  const typed = textAt(element, name);
  const value = typed === "" ? fallback : Number(typed);
  return value !== undefined && Number.isFinite(value) ? value : reject(element, says.notANumber({ name, typed }));
}

/** Lists that XML wraps in an element and JSON holds under a key, and what each item is called. */
const ITEMS = new Map(
  Object.entries({
    forces: "force",
    selections: "selection",
    categories: "category",
    costs: "cost",
    profiles: "profile",
    properties: "property",
    tilesets: "tileset",
    tiles: "tile",
    layers: "layer",
    chunks: "chunk",
    objects: "object",
  }),
);

function checkDepth(position: Position, depth: number): void {
  if (depth > IMPORT_LIMITS.nesting) reject(position, says.tooDeep({ most: IMPORT_LIMITS.nesting }));
}

function fromXml(source: Source, xml: XmlElement, depth: number): MarkupElement {
  const position = { source, offset: xml.start };
  checkDepth(position, depth);
  const children = xml.children
    .flatMap((child) => (child instanceof XmlElement ? [fromXml(source, child, depth + 1)] : []))
    .flatMap((child) => (ITEMS.has(child.tag) ? child.children : [child]));
  const text = xml.children.map((child) => (child instanceof XmlText ? child.text : "")).join("");
  return { ...position, tag: xml.name, attributes: new Map(Object.entries(xml.attributes)), children, text };
}

function fromJson(source: Source, tag: string, json: object, depth: number): MarkupElement {
  checkDepth({ source, offset: 0 }, depth);
  const attributes = new Map<string, string>();
  const children: MarkupElement[] = [];
  for (const [key, value] of Object.entries(json)) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    if (!items.some(isRecord)) attributes.set(key, items.join());
    for (const item of items.filter(isRecord)) children.push(fromJson(source, ITEMS.get(key) ?? key, item, depth + 1));
  }
  return { source, offset: 0, tag, attributes, children, text: "" };
}

function parse(source: Source): MarkupElement {
  const { text } = source;
  if (/^\s*\{/.test(text)) return fromJson(source, "", JSON.parse(text.replace(/^\ufeff/, " ")), 0);
  const declaration = text.search(/<!(?:DOCTYPE[^>]{0,999}\[|ENTITY)/);
  if (declaration >= 0) reject({ source, offset: declaration }, says.entities());
  // A blank line above the XML declaration is a fault to the parser, and none to a person.
  const xml = text.replace(/^\s*<\?xml[^>]*>/, (prolog) => " ".repeat(prolog.length));
  return fromXml(source, parseXml(xml, { includeOffsets: true }).root as XmlElement, 0);
}

export const isMarkup = ({ text }: Source): boolean => /^\s*(?:\{|<(?:[?!]|map\b|roster\b))/.test(text);

/** The outermost element of a file of XML or JSON. */
export function rootOf(source: Source): MarkupElement {
  const top = { source, offset: 0 };
  const { elements, nesting } = IMPORT_LIMITS;
  if (source.text.split(/<[^/]|[{[]/, elements + 2).length > elements + 1)
    reject(top, says.tooManyElements({ most: elements }));
  try {
    return parse(source);
  } catch (thrown) {
    if (thrown instanceof XmlError) reject({ source, offset: thrown.pos }, says.damaged({ format: "XML" }));
    // The parser ran out of stack before the depth could be counted.
    if (thrown instanceof RangeError) reject(top, says.tooDeep({ most: nesting }));
    if (!(thrown instanceof SyntaxError)) throw thrown;
    const offset = Number(/at position (\d+)/.exec(thrown.message)?.[1] ?? 0);
    return reject({ source, offset }, says.damaged({ format: "JSON" }));
  }
}
