import { expect, test } from "vitest";
import { sampleChronicle } from "../testing/sample-chronicle.ts";
import { drawChart } from "./chart.ts";

const { players } = sampleChronicle();

function lineOf(values) {
  const series = [{ player: players[0].id, values }];
  return /<\/title><path d="([^"]+)"/.exec(drawChart({ players, series, title: "", language: "en", id: "c" }))[1];
}

test("a long campaign's line has no more points than can be seen, and still starts and ends where it should", () => {
  const line = lineOf(Array.from({ length: 1001 }, (_, turn) => (turn < 500 ? undefined : turn)));
  expect(line.split("C").length).toBeLessThan(70);
  expect(line).toMatch(/^M206,126C.*,372,16$/);
});
