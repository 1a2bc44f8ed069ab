import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../testing/campaigns.ts";
import { deskAt, deskOn } from "../../testing/desk.ts";
import { SMALL_SITE } from "../../testing/small-site.ts";

const TURN = "content/val/turns/07-la-dette.mdx";
const secret = { kind: "secret" };

function gameOfSecrets() {
  const root = scratch();
  cpSync("content/le-val-des-brumes", join(root, "content/val"), { recursive: true });
  return deskAt(root);
}

test("secret orders are shown on asking, until the GM says that they do not play", async () => {
  const desk = await gameOfSecrets();
  await expect(desk.call("files.read", { file: TURN })).rejects.toEqual(secret);
  await expect(desk.call("files.check", { file: TURN })).rejects.toEqual(secret);
  expect(await desk.call("files.read", { file: TURN }, { peeking: "yes" })).toEqual({ text: desk.read(TURN) });
  await desk.call("shell.chooseRole", { role: "referee" });
  expect(await (await deskAt(desk.root)).call("files.read", { file: TURN })).toEqual({ text: desk.read(TURN) });
});

test("a campaign's secrets are not reached from another, nor because it is broken", async () => {
  const desk = await gameOfSecrets();
  writeFiles(desk.root, { ...SMALL_SITE, "content/val/map.yaml": "[" });
  await expect(desk.call("files.read", { file: TURN }, { campaign: "realms" })).rejects.toMatchObject({
    kind: "refused",
  });
  await expect(desk.call("files.read", { file: TURN }, { campaign: "val" })).rejects.toEqual(secret);
  expect(await desk.call("files.read", { file: "content/val/map.yaml" }, { campaign: "val" })).toEqual({ text: "[" });
});

test("a problem in a secret file says where it is, and no more", async () => {
  const desk = await gameOfSecrets();
  writeFiles(desk.root, { [TURN]: "---\nAMBUSH: C4\n---\n" });
  const hidden = await desk.call("shell.campaign");
  expect(hidden.faults[0]).toMatchObject({ file: TURN, line: 2 });
  expect(JSON.stringify(hidden)).not.toContain("AMBUSH");
  expect((await desk.call("shell.campaign", {}, { peeking: "yes" })).faults[0].message).toContain("AMBUSH");
});

test("where orders are public, a GM who plays is kept only from the keys and the like", async () => {
  const desk = await deskOn({ ...SMALL_SITE, "content/realms/keys.yaml": "" });
  await desk.call("shell.chooseRole", { role: { plays: "orcs" } });
  await expect(desk.call("files.read", { file: "content/realms/keys.yaml" })).rejects.toEqual(secret);
  expect(await desk.call("files.read", { file: "content/realms/turns/2.md" })).toEqual({ text: "It cleared.\n" });
});

test("a GM who plays a game of secrets is not shown the others' starting armies", async () => {
  const desk = await gameOfSecrets();
  const setup = { file: "content/val/campaign.yaml" };
  expect(await desk.call("files.read", setup)).toEqual({ text: desk.read(setup.file) });
  await desk.call("shell.chooseRole", { role: { plays: "arle" } });
  await expect(desk.call("files.read", setup)).rejects.toEqual(secret);
});
