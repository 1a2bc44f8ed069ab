import type { Node } from "../../input/yaml/node.ts";
import { fold } from "../../language/fold.ts";
import type { Language } from "../../language/phrase.ts";
import type { HouseRules } from "../keys/house-rules.ts";
import { words } from "../messages/words.ts";
import type { System } from "../system.ts";

/** A rulebook follows a figure with its key, in a comment that no reader sees: `10<!--victory-size-->`. */
export const CITED_FIGURE = /(\d+D\d+(?:[×+]\d+)?|\d+)<!--([\w.-]+)-->/g;
const NUMBER_OR_DICE = /^[\dD×+-]+$/;

function childOf(node: Node | undefined, key: string): Node | undefined {
  if (node?.kind === "list") return node.items[Number(key)];
  return node?.kind === "mapping" ? node.entries.get(fold(key))?.value : undefined;
}

/** A number or dice, spelt as a rulebook spells them. Nothing else is given, so no club's words are read as Markdown. */
export function figureAt(tables: Node, path: string): string | undefined {
  const node = path.split(".").reduce(childOf, tables);
  const text = node?.kind === "scalar" ? node.text.toUpperCase().replace(/\s/g, "").replace(/[X*]/, "×") : "";
  return NUMBER_OR_DICE.test(text) ? text.replace(/^D/, "1D") : undefined;
}

/** A system's rules as Markdown, without their title, and with each figure that the club has changed highlighted. */
export function rulebookOf(system: System, rules: HouseRules, language: Language): string {
  return system.rulebook[language].replace(/^# .*/, "").replace(CITED_FIGURE, (_, printed: string, path: string) => {
    const inForce = figureAt(rules.node, path);
    return inForce === figureAt(rules.standard, path) ? printed : `==${inForce ?? words.nothing[language]}==`;
  });
}
