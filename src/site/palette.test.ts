import fc from "fast-check";
import { expect, test } from "vitest";
import { luminance } from "../drawing/colour.ts";
import { paletteOf } from "./palette.ts";

const colour = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, "0")}`);

function contrast(...colours: string[]): number {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test("any ink and accent can be read on any paper", () => {
  const legible = fc.property(colour, colour, colour, (paper, ink, accent) => {
    const palette = Object.fromEntries(
      paletteOf({ paper, ink, accent })
        .split(";")
        .map((rule) => rule.split(":")),
    );
    const scheme = palette["--paper-light"] ? "light" : "dark";
    expect(contrast(palette[`--paper-${scheme}`], palette[`--ink-${scheme}`])).toBeGreaterThan(10);
    expect(contrast(palette[`--paper-${scheme}`], palette[`--accent-${scheme}`])).toBeGreaterThan(5.4);
  });
  fc.assert(legible, { seed: 1 });
});

test("colours that are legible already are left as they are", () => {
  expect(paletteOf({ paper: "#fffdf5", accent: "#1f3a93" })).toMatch(/^--paper-light:#fffdf5;--accent-light:#1f3a93;/);
});
