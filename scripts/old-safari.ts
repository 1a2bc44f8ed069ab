/** Players keep their iPhones. Any since the 6s can run Safari 15.4, the first with `@layer` and `<dialog>`. */
import type { AstroInlineConfig } from "astro";
import { list, type Plugin } from "postcss";
import parseValue, { type Node } from "postcss-value-parser";

const TARGETS = ["safari15.4", "ios15.4", "chrome100", "firefox100"];

/** All that our `lib`, ES2023, has and that Safari lacks, with the module of core-js that supplies each. */
const BUILT_INS = { toSorted: "to-sorted", toReversed: "to-reversed", toSpliced: "to-spliced", with: "with" };

/** Gives a script the built-ins that it calls, and no others. */
export const supplyBuiltIns = {
  name: "supply-built-ins",
  applyToEnvironment: ({ name }: { name: string }): boolean => name === "client",
  transform(code: string, id: string): string | undefined {
    if (!/\.tsx?$/.test(id)) return undefined;
    const imports = Object.entries(BUILT_INS)
      .filter(([method]) => code.includes(`.${method}(`))
      .map(([, module]) => `import "core-js/modules/es.array.${module}.js";`);
    return imports.length > 0 ? imports.join("") + code : undefined;
  },
};

const shareIn = (part: string): number => Number(/ ([\d.]+)%$/.exec(part)?.[1]);

/** A mix as its first colour where that prevails, and otherwise as a grey veil, which suits any paper. */
function unmixed(node: Node): string | undefined {
  if (node.type !== "function" || node.value !== "color-mix") return undefined;
  const [, first = "", second = ""] = list.comma(parseValue.stringify(node.nodes, unmixed));
  const share = shareIn(first) || 100 - shareIn(second) || 50;
  return share >= 50 ? list.space(first)[0] : `rgb(128 128 128 / ${1.6 * share}%)`;
}

/** No compiler can mix colours that are variables, and a browser that cannot either would paint nothing. */
const standInForMixes: Plugin = {
  postcssPlugin: "stand-in-for-mixes",
  OnceExit(root, { AtRule }): void {
    root.walkDecls((declaration) => {
      if (!declaration.value.includes("color-mix(")) return;
      const value = parseValue.stringify(parseValue(declaration.value).nodes, unmixed);
      const otherwise = new AtRule({ name: "supports", params: "not (color: color-mix(in srgb, red, red))" });
      declaration.after(otherwise.append(declaration.clone({ value })));
    });
  },
};

/** Lowers the syntax of styles and scripts. A lookbehind cannot be lowered, so `old-safari.test.ts` refuses it. */
export const FOR_OLD_SAFARI = {
  css: { postcss: { plugins: [standInForMixes] } },
  build: { target: TARGETS, cssTarget: TARGETS, cssMinify: "lightningcss" },
} satisfies AstroInlineConfig["vite"];
