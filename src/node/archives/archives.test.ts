import { hash } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { run, scratch } from "../../testing/campaigns.ts";

const FORMAT_1 = fileURLToPath(new URL("format-1", import.meta.url));

// Clubs have archives like this one. If it stops opening, mend the code or add a migration: never the archive.
test("the archive of format 1 is as it was sealed", () => {
  expect(hash("sha256", readFileSync(join(FORMAT_1, "chronicle.json")))).toBe(
    "95648aa43205214f48a38cd3b7fe6ceab225fbd77f4e9bae048fca18bccc256b",
  );
});

test("it opens whole, with none of its campaign's other files", async () => {
  const root = scratch();
  cpSync(FORMAT_1, join(root, "content/marches/archive"), { recursive: true });
  expect((await run(root, "build")).code).toBe(0);
  const site = join(root, "dist/marches");
  const text = (page) => readFileSync(join(site, page, "index.html"), "utf8").replace(/<[^>]+>/g, "");
  expect(readdirSync(join(site, "turns"))).toEqual(expect.arrayContaining([..."01234567"]));
  expect(text("turns/5")).toContain("The Gallows Grins razed the city at Panbridge (E3) and carried off 110 gold.");
  expect(text("turns/5/battles/3")).toContain("Salt makes a\nyellow flame");
  expect(text("heroes/uggot")).toContain("Killer Reputation");
  expect(text("rumours")).toContain("Uggot has had Panbridge measured.");
  expect(text("pages/gazetteer")).toContain("Has a ford, three bridges, and a toll on each.");
  expect(text("rules")).toContain("The Salt Fair");
  const zipped = Object.keys(unzipSync(readFileSync(join(site, "marches.zip"))));
  expect(zipped.filter((name) => name.includes("/photos/panbridge"))).toHaveLength(3);
});
