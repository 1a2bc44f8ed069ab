import type { MdxJsxFlowElement, MdxJsxTextElement } from "satteri";
import type { Component, Photo, StoryNode } from "../../chronicle/story.ts";
import { midSentence } from "../../language/grammar.ts";
import type { Value } from "../../language/phrase.ts";
import { LIMITS } from "../limits.ts";
import { COMMON_KEYS } from "../messages/keys.ts";
import { says, things } from "../messages/story.ts";
import { error, type Position, Unreadable } from "../problem.ts";
import { type Spelling, spellingOf } from "../words/spelling.ts";
import { photoAt, type Scope } from "./scope.ts";

type Element = MdxJsxFlowElement | MdxJsxTextElement;

const ATTRIBUTES = {
  Hex: ["at"],
  Place: ["at"],
  Player: ["id"],
  Dice: ["roll", "sides"],
  Map: ["turn", "focus"],
  Standings: ["turn"],
  Gallery: ["photos"],
} as const;

const components = spellingOf<keyof typeof ATTRIBUTES>(things.component, {
  Hex: { en: "Hex", fr: "Hexagone" },
  Place: { en: "Place", fr: "Lieu" },
  Player: { en: "Player", fr: "Joueur" },
  Dice: { en: "Dice", fr: "Dés" },
  Map: { en: "Map", fr: "Carte" },
  Standings: { en: "Standings", fr: "Classement" },
  Gallery: { en: "Gallery", fr: "Galerie" },
});

/** In braces, only numbers, quoted words and lists of them: nothing is ever evaluated. */
const LITERAL = /^\s*\[?(?:\s*(?:\d+(?!\d)|"[^"]*"|'[^']*')\s*,?)*\]?\s*$/;

const inside = (nodes: readonly StoryNode[]): StoryNode[] =>
  nodes.flatMap((node) => (typeof node !== "string" && "children" in node ? inside(node.children) : [node]));

/** A name as it reads where it stands: "The Orcs" is "the Orcs" after a word or a comma of the same paragraph. */
function inPlace(name: string, { source, offset }: Position): string {
  const before = source.text.slice(Math.max(offset - 8, 0), offset);
  return /[\p{L},;:] *(?: |\r?\n)$/u.test(before) ? midSentence(name) : name;
}

/** One of our components, from its tag, its attributes and what stands between its tags. */
export function componentOf(element: Element, children: StoryNode[], position: Position, scope: Scope): Component {
  const refuse = (message: Value): never => {
    throw new Unreadable(error(position, message));
  };
  const spelt = <Word extends string>(spelling: Spelling<Word>, typed: string): Word =>
    spelling.find(typed) ?? refuse(spelling.unknown(typed));

  const name = spelt(components, element.name ?? "");
  const known = COMMON_KEYS.spelling<string>(says.anAttribute({ name: element.name ?? name }), [...ATTRIBUTES[name]]);
  const given = new Map<string, string>();
  for (const attribute of element.attributes) {
    if (attribute.type !== "mdxJsxAttribute") return refuse(says.noCode());
    const { value } = attribute;
    if (value && typeof value === "object" && !LITERAL.test(value.value)) refuse(says.noCode());
    given.set(
      spelt(known, attribute.name),
      typeof value === "string" ? value : (value?.value.replace(/["'[\]]/g, "") ?? ""),
    );
  }

  const needed = (key: string): string =>
    given.get(key) ?? refuse(says.noAttribute({ name: element.name ?? name, key: COMMON_KEYS.written(key) }));
  const words = (typed = ""): string[] => typed.split(/[\s,+]+/).filter(Boolean);
  const places = (typed = ""): string[] =>
    typed.split(",").flatMap((part) => (scope.hexes.find(part) ? [part] : words(part)));
  const numberUpTo = (most: number, least: number, typed: string, message: Value): number =>
    /^\d+$/.test(typed.trim()) && Number(typed) >= least && Number(typed) <= most ? Number(typed) : refuse(message);
  const turn = (): number =>
    numberUpTo(scope.turn, 0, given.get("turn") ?? `${scope.turn}`, says.noSuchTurn({ last: scope.turn }));
  const content = inside(children);
  const text = content
    .filter((node) => typeof node === "string")
    .join("")
    .trim();

  switch (name) {
    case "Place":
    case "Hex": {
      const at = spelt(scope.hexes, needed("at"));
      return { kind: "hex", at, text: text || inPlace(scope.hexName(at), position) };
    }
    case "Player": {
      const id = spelt(scope.players, needed("id"));
      return { kind: "player", id, text: text || inPlace(scope.playerName(id), position) };
    }
    case "Dice": {
      const sides = numberUpTo(100, 2, given.get("sides") ?? "6", says.badDice());
      const faces = words(needed("roll")).map((face) => numberUpTo(sides, 1, face, says.badDice()));
      return faces.length > 0 && faces.length <= LIMITS.dice ? { kind: "dice", faces, sides } : refuse(says.badDice());
    }
    case "Map":
      return { kind: "map", turn: turn(), focus: places(given.get("focus")).map((at) => spelt(scope.hexes, at)) };
    case "Standings":
      return { kind: "standings", turn: turn() };
    case "Gallery": {
      const listed = (given.get("photos") ?? "").split(",").filter((file) => file.trim());
      const photos: Photo[] = [
        ...listed.map((file) => photoAt(position, file.trim(), undefined, scope)),
        ...content.flatMap((node) => (typeof node !== "string" && node.kind === "photo" ? [node.photo] : [])),
      ];
      return photos.length > 0 && !text ? { kind: "gallery", photos } : refuse(says.badGallery());
    }
  }
}
