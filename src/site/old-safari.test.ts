import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "postcss";
import { expect, test } from "vitest";

const ASSETS = "lib/theme/public/assets";
const compiled = (extension) =>
  readdirSync(ASSETS, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => readFileSync(join(ASSETS, name), "utf8"));

/** Each use of a feature, with enough of what follows to find it in the sources. */
const usesOf = (features, texts) =>
  Object.entries(features).flatMap(([name, { source }]) =>
    texts.flatMap((text) => text.match(new RegExp(`(?:${source}).{0,60}`, "g")) ?? []).map((use) => `${name}: ${use}`),
  );

test("the stylesheet has nothing that Safari 15.4 would drop", () => {
  const lacking = {
    "a range in a media query": /@media[^{]*[<>]/,
    "an at-rule": /@(?:container|scope|starting-style|property)\b/,
    "a function": /\b(?:light-dark|round|mod)\(|\(from /,
    "a unit": /\d(?:r?lh|cq[whib])\b/,
    "a layout": /subgrid|anchor-name|overflow(?:-[xy])?:clip/,
    "a selector": /:(?:user-(?:in)?valid|popover-open|modal)|:nth-child\([^)]* of /,
  };
  expect(usesOf(lacking, compiled(".css"))).toEqual([]);
});

test("no rule is nested, and every mixed colour has a stand-in", () => {
  const sheet = parse(compiled(".css").join(""));
  const [nested, mixed, standIns] = [[], new Set(), new Set()];
  sheet.walk((node) => {
    if (node.type !== "decl") return void (node.parent.type === "rule" && nested.push(node.toString()));
    const uses = node.parent.selectors?.map((selector) => `${selector} ${node.prop}`) ?? [];
    if (node.value.includes("color-mix(")) for (const use of uses) mixed.add(use);
    else if (node.parent.parent.params?.includes("color-mix(")) for (const use of uses) standIns.add(use);
  });
  expect(nested).toEqual([]);
  expect(mixed.size).toBeGreaterThan(5);
  expect([...mixed].filter((use) => !standIns.has(use))).toEqual([]);
});

test("no script has syntax or calls built-ins that Safari 15.4 lacks", () => {
  const lacking = {
    "a lookbehind": /\(\?<[=!]/,
    "a static block": /\bstatic\s*\{/,
    "a set of sets in a pattern": /RegExp\([^;]{0,200},["'`][gimsy]*v[gimsy]*["'`]\)/,
    "a stream": /(?:Dec|C)ompressionStream/,
    "a function": /\b(?:(?:Object|Map)\.groupBy|Promise\.(?:withResolvers|try)|Array\.fromAsync|URL\.(?:canP|p)arse)\(/,
    "a signal": /AbortSignal\.(?:any|timeout)\(/,
    "a method": /\.(?:requestSubmit|showPopover|checkVisibility|isSubsetOf|isWellFormed|toBase64)\(/,
    "an event": /["'`]scrollend\b/,
  };
  expect(usesOf(lacking, compiled(".js"))).toEqual([]);
});

test.each(["toSorted", "toReversed", "toSpliced", "with"])("a script that calls %s brings it along", (method) => {
  const lacking = compiled(".js").filter((code) => code.includes(`.${method}(`) && !code.includes(`{${method}:`));
  expect(lacking.map((code) => code.slice(0, 80))).toEqual([]);
});
