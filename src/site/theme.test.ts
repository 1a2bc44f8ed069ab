import { expect, test } from "vitest";
import { sampleChronicle, sampleEdition } from "../testing/sample-chronicle.ts";
import { loadTheme } from "../testing/theme.ts";

test("the home page links its stylesheet relatively", async () => {
  const theme = await loadTheme();
  const [home] = theme.pagesOf(sampleEdition(sampleChronicle()));
  expect(await theme.render(home)).toContain('href="./assets/style');
});
