import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { boxOf, seal, unseal } from "./seal.ts";

const orcs = Buffer.alloc(32, 0xfb).toString("base64url");
const elves = Buffer.alloc(32, 2).toString("base64url");
const text = "<p>L’armée marche sur Altdorf ⚔</p>";
const noise = createHash("shake256", { outputLength: 50_000 }).digest("base64");
const sealOne = async (key, text, ...others) => (await seal([text, ...others].map((text) => ({ key, text }))))[0];

test("a dispatch opens with its own key alone", async () => {
  const sealed = await sealOne(orcs, text);
  expect(await unseal(orcs, sealed)).toBe(text);
  expect(Buffer.from(sealed).includes("Altdorf")).toBe(false);
  await expect(unseal(elves, sealed)).rejects.toThrow();
  await expect(unseal("short", sealed)).rejects.toThrow();
});

test("an altered dispatch does not open", async () => {
  const sealed = await sealOne(orcs, text);
  sealed[40] ^= 1;
  await expect(unseal(orcs, sealed)).rejects.toThrow();
});

test("sealing repeats, but no nonce serves for two texts, sizes or keys", async () => {
  expect(await sealOne(orcs, text)).toEqual(await sealOne(orcs, text));
  const all = await Promise.all([
    sealOne(orcs, text),
    sealOne(orcs, "x"),
    sealOne(orcs, text, noise),
    sealOne(elves, text),
  ]);
  expect(new Set(all.map((sealed) => sealed.subarray(0, 12).join())).size).toBe(4);
});

test("dispatches sealed together are of one size", async () => {
  const texts = ["", noise];
  const sealed = await seal(texts.map((text) => ({ key: orcs, text })));
  expect(sealed[0].length).toBe(sealed[1].length);
  expect(await Promise.all(sealed.map((each) => unseal(orcs, each)))).toEqual(texts);
});

test("each key has a box of its own", async () => {
  expect(await boxOf(orcs)).toMatch(/^[0-9a-f]{24}$/);
  expect(await boxOf(orcs)).not.toBe(await boxOf(elves));
});
