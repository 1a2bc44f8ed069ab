import { expect, test } from "vitest";
import { scratch } from "../../../testing/campaigns.ts";
import { Cache } from "./cache.ts";

test("what one version packed is absent to another, which might misread it", () => {
  const [root, data] = [scratch(), new Map([["orcs", new Set([1])]])];
  new Cache(root, "first").pack("note", data);
  expect(new Cache(root, "first").unpacked("note")).toEqual(data);
  expect(new Cache(root, "second").unpacked("note")).toBeUndefined();
});
