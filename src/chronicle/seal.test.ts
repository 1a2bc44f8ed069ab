import { expect, test } from "vitest";
import { boxOf, seal, sizeFor, unseal } from "./seal.ts";

const orcs = Buffer.alloc(32, 0xfb).toString("base64url");
const elves = Buffer.alloc(32, 2).toString("base64url");
const text = "<p>L’armée marche sur Altdorf ⚔</p>";

test("a dispatch opens with its own key alone", async () => {
  const sealed = await seal(orcs, text);
  expect(await unseal(orcs, sealed)).toBe(text);
  expect(Buffer.from(sealed).includes("Altdorf")).toBe(false);
  await expect(unseal(elves, sealed)).rejects.toThrow();
  await expect(unseal("short", sealed)).rejects.toThrow();
});

test("an altered dispatch does not open", async () => {
  const sealed = await seal(orcs, text);
  sealed[40] ^= 1;
  await expect(unseal(orcs, sealed)).rejects.toThrow();
});

test("sealing repeats, but no nonce serves for two texts, sizes or keys", async () => {
  expect(await seal(orcs, text)).toEqual(await seal(orcs, text));
  const all = await Promise.all([seal(orcs, text), seal(orcs, "x"), seal(orcs, text, 32_768), seal(elves, text)]);
  expect(new Set(all.map((sealed) => sealed.subarray(0, 12).join())).size).toBe(4);
});

test("dispatches sealed together are of one size", async () => {
  const texts = ["", "é".repeat(16_384)];
  const sealed = await Promise.all(texts.map((each) => seal(orcs, each, sizeFor(texts))));
  expect(sealed[0].length).toBe(sealed[1].length);
  expect(await Promise.all(sealed.map((each) => unseal(orcs, each)))).toEqual(texts);
});

test("each key has a box of its own", async () => {
  expect(await boxOf(orcs)).toMatch(/^[0-9a-f]{24}$/);
  expect(await boxOf(orcs)).not.toBe(await boxOf(elves));
});
