import fc from "fast-check";
import { expect, test } from "vitest";
import { sampleChronicle } from "../../testing/sample-chronicle.ts";
import { cutForChat, messagesOf } from "./chat.ts";
import { markdown } from "./forum/dialects.ts";
import { Post } from "./forum/post.ts";

const section = (title, lines) => `## ${title}\n\n${"- The orcs raid the ford again.\n".repeat(lines).trim()}`;

test("a text is cut between its sections, or else between lines", () => {
  const [a, b] = [section("A", 40), section("B", 40)];
  expect(messagesOf(`${a}\n\n${b}`)).toEqual([a, b]);
  const [first, second] = messagesOf(`# Turn\n\n${section("A", 100)}`);
  expect(first).toMatch(/^# Turn\n\n## A\n\n- .*again\.$/s);
  expect(second).toMatch(/^- The orcs/);
});

test("every message fits, and nothing is lost", () => {
  const bits = fc.constantFrom("word ", "End. ", "\n", "\n\n", "\n\n## Title\n\n", "🐉".repeat(700), "a".repeat(333));
  const property = fc.property(fc.array(bits, { size: "large" }), (parts) => {
    const messages = messagesOf(parts.join(""));
    expect(messages.every((message) => message.length <= 2000 && message.isWellFormed())).toBe(true);
    expect(messages.join("").replace(/\s/g, "")).toBe(parts.join("").replace(/\s/g, ""));
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});

test("only a long text has lines to cut along", () => {
  expect(cutForChat("Short.\n", "fr")).toBe("Short.\n");
  expect(cutForChat(section("A", 100), "fr").match(/^✂.*/gm)).toEqual([
    "✂ - - - message 1 sur 2 - - -",
    "✂ - - - message 2 sur 2 - - -",
  ]);
});

test("a digest fits one message however much happened, and keeps the leader and the link", () => {
  const chronicle = sampleChronicle();
  const turn = chronicle.turns.find(({ battles }) => battles.length > 0);
  const busy = { ...turn, battles: Array(200).fill(turn.battles[0]) };
  const digest = new Post(chronicle, busy, markdown, "https://example.org/realms/").digest();
  expect(digest.trim().length).toBeLessThanOrEqual(2000);
  expect(digest).toMatch(/- And \d+ more\n.*\*\*1\. .*\(https:\/\/example\.org\/realms\/turns\/\d+\/\)\n$/s);
});

test("what befell in a battle is told under it, below one heading", () => {
  const chronicle = sampleChronicle({ language: "fr" });
  const turn = chronicle.turns.find(({ battles }) => battles[0]?.outcome === "won");
  const entries = [turn.battles[0].verdict, ["Grok est gravement blessé"]].map((text) => ({ text, battle: 1 }));
  const fought = { ...turn, story: [], battles: [turn.battles[0]], chapters: [{ title: "Batailles", entries }] };
  const post = new Post(chronicle, fought, markdown, undefined).whole();
  expect(post.match(/## Batailles/g)).toHaveLength(1);
  expect(post).toMatch(/## Batailles\n\n- .*\n {2}- Grok est gravement blessé\n\n/);
});
