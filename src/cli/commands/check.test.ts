import { expect, test } from "vitest";
import { run, scratch } from "../../testing/campaigns.ts";
import { SMALL_SITE } from "../../testing/small-site.ts";

const withPhoto = (bytes) => ({
  "content/realms/turns/3.md": "![The table](table.jpg)\n",
  "content/realms/turns/table.jpg": bytes,
});

test.each([
  ["it is damaged", withPhoto("\0\0\0\x18ftypheic\0\0\0\0mif1heic")],
  ["This picture cannot be read", withPhoto("")],
  ["--replace orcs", { "content/realms/keys-made.yaml": "orcs: 0123456789ab" }],
  ["holds the players' keys", { "public/keys.yml": "" }],
])("check reports what build would refuse: %s", async (message, files) => {
  const root = scratch({ ...SMALL_SITE, ...files });
  expect(await run(root, "check")).toMatchObject({ code: 1, stdout: expect.stringContaining(message) });
  expect(await run(root, "build")).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});

test("turns that are not a folder do not pass for no turns", async () => {
  const root = scratch({
    "content/c/campaign.yaml": "rules: none\nplayers: { a: {} }",
    "content/c/map.yaml": "grid: plains",
    "content/c/turns": "",
  });
  expect(await run(root, "check")).toMatchObject({ code: 1, stdout: expect.stringContaining("A folder is needed") });
});
