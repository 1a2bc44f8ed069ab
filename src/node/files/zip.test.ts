import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { zipOf } from "./zip.ts";

test("a zip makes its files no faster than it is read", async () => {
  let made = 0;
  const make = async () => Buffer.alloc(1_000_000, made++);
  let read = 0;
  for await (const piece of zipOf(
    "a",
    Array.from({ length: 40 }, (_, index) => ({ address: `${index}.jpg`, make })),
  )) {
    read += piece.length;
    expect(made - read / 1_000_000).toBeLessThan(5);
  }
  expect(made).toBe(40);
});

test("a large file is read no faster than its zip", async () => {
  let made = 0;
  async function* stream() {
    while (made < 40) yield Buffer.alloc(1_000_000, made++);
  }
  let read = 0;
  for await (const piece of zipOf("a", [{ address: "film.mp4", size: 40_000_000, stream }])) {
    read += piece.length;
    await setTimeout(1);
    expect(made - read / 1_000_000).toBeLessThan(10);
  }
  expect(read).toBeGreaterThan(40_000_000);
});

test("a file that cannot be made fails the zip", async () => {
  await expect(buffer(zipOf("a", [{ address: "b", make: () => Promise.reject(new Error("Gone")) }]))).rejects.toThrow(
    "Gone",
  );
});
