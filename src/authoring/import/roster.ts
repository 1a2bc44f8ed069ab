import { parse } from "node:path";
import { sum } from "../../core/basics/numbers.ts";
import { comment, fileOf, idOf, numbering, oneLine, section, yamlText } from "../../core/edit/writing.ts";
import type { Enlisted, RosterRules } from "../../core/engine/starter.ts";
import { LIMITS } from "../../core/input/limits.ts";
import { type Problem, topOf, warning } from "../../core/input/problem.ts";
import { inLanguage } from "../../core/input/words/respell.ts";
import { fold } from "../../core/language/fold.ts";
import type { Language } from "../../core/language/phrase.ts";
import { say } from "../../core/language/say.ts";
import { readBytes } from "../../node/files/disk.ts";
import { childrenOf, everyUnder, isMarkup, type MarkupElement, numberAt, reject, rootOf, textAt } from "./element.ts";
import { importedSource } from "./foreign.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import type { Imported } from "./map.ts";
import { says } from "./messages.ts";
import { isZip, unzipRoster } from "./zip.ts";

function rosterIn(path: string): MarkupElement {
  const bytes = readBytes(path, IMPORT_LIMITS.bytes);
  const source = importedSource(path, isZip(bytes) ? unzipRoster(path, bytes) : bytes, says.rostersRead());
  const root = isMarkup(source) ? rootOf(source) : undefined;
  return (
    [root, ...(root?.children ?? [])].find((top) => top?.tag === "roster") ?? reject(topOf(path), says.notARoster())
  );
}

const ownPoints = (element: MarkupElement): number =>
  sum(
    childrenOf(element, "cost")
      .filter((cost) => /^(?:pts?|points?)$/.test(fold(textAt(cost, "name"))))
      .map((cost) => numberAt(cost, "value", 0)),
  );

/** Each cost already allows for its number of models. */
const pointsOf = (unit: MarkupElement): number => sum([unit, ...everyUnder(unit, "selection")].map(ownPoints));

/** Army books file magic items under a group or a kind of profile that says so; a wizard's level is none. */
function isItem(selection: MarkupElement): boolean {
  const kinds = childrenOf(selection, "profile").map((profile) => textAt(profile, "typeName"));
  const headings = [textAt(selection, "group"), ...kinds];
  const isMagic = headings.some(
    (kind) => /magi[cq]|arcane|enchant|talisman/i.test(kind) && !/level|niveau/i.test(kind),
  );
  return isMagic && ownPoints(selection) > 0;
}

function typeOf(unit: MarkupElement, { types, commonest }: RosterRules, warnings: Problem[]): string {
  const categories = childrenOf(unit, "category");
  const primaries = categories.filter((category) => textAt(category, "primary") === "true");
  const names = [...primaries, ...categories].map((category) => textAt(category, "name"));
  // "Characters" says less than a "Lords" beside it.
  const isVague = (name: string): number => Number(/character|personnage/i.test(name));
  const found = names.sort((a, b) => isVague(a) - isVague(b)).flatMap((name) => types.within(name) ?? []);
  if (!found[0])
    warnings.push(
      warning(
        unit,
        says.noSlot({
          name: textAt(unit, "name"),
          commonest: { en: commonest, fr: types.inFrench(commonest) ?? commonest },
          types: types.shown,
        }),
      ),
    );
  return found[0] ?? commonest;
}

function unitsOf(roster: MarkupElement, rosterRules: RosterRules, warnings: Problem[]): Enlisted[] {
  const selections = everyUnder(roster, "force").flatMap((force) => childrenOf(force, "selection"));
  if (selections.length > IMPORT_LIMITS.units) reject(roster, says.tooManyUnits({ most: IMPORT_LIMITS.units }));
  const unique = numbering();
  return selections.flatMap((unit) => {
    const name = [textAt(unit, "customName"), textAt(unit, "name")].find(fold) ?? "?";
    const exact = pointsOf(unit);
    const points = Math.round(exact);
    if (!(points >= 0 && points <= LIMITS.number)) reject(unit, says.absurdPoints({ name }));
    if (points === 0 && textAt(unit, "type") !== "upgrade") warnings.push(warning(unit, says.freeUnit({ name })));
    if (points === 0) return [];
    if (Math.abs(points - exact) > 0.01) warnings.push(warning(unit, says.rounded({ name, exact, points })));
    const items = everyUnder(unit, "selection").filter(isItem);
    const named = items.map((item) => textAt(item, "name")).filter(Boolean);
    return [{ name: unique(name), type: typeOf(unit, rosterRules, warnings), points, items: named }];
  });
}

function unitLine({ name, type, points, items }: Enlisted): string {
  const carried = items.length > 0 ? `, items: [${items.map(yamlText).join(", ")}]` : "";
  return `${yamlText(name)}: { type: ${type}, points: ${points}${carried} }`;
}

/** An army, as it is written under a player's `armies`, from a file of BattleScribe or New Recruit. */
export function importRoster(path: string, rosterRules: RosterRules, language: Language): Imported {
  const roster = rosterIn(path);
  const warnings: Problem[] = [];
  const units = unitsOf(roster, rosterRules, warnings);
  if (units.length === 0) reject(roster, says.noUnits());
  const points = sum(units.map((unit) => unit.points));
  const stated = ownPoints(roster);
  if (stated > 0 && Math.abs(stated - points) >= 1)
    warnings.push(warning(topOf(path), says.otherTotal({ stated, points })));
  const file = parse(path);
  const name = textAt(roster, "name") || oneLine(file.name) || "?";
  const fault = rosterRules.objectionTo(name, units);
  if (fault) warnings.push(warning(topOf(path), says.composition({ fault })));
  const army = [`name: ${yamlText(name)}`, ...section("units", units.map(unitLine))];
  const id = idOf(name) || { en: "army", fr: "armée" }[language];
  const heading = comment(say(says.rosterHeading({ file: oneLine(file.base), points }), { language }));
  return {
    yaml: fileOf([
      ...heading,
      ...section(yamlText(id), inLanguage(army.join("\n"), rosterRules.guide, language).split("\n")),
    ]),
    warnings,
  };
}
