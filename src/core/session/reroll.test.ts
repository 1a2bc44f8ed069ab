import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { campaignAt } from "../../node/campaigns/open.ts";
import { Chance } from "../../testing/chance.ts";
import { endOf } from "../edit/extents.ts";
import { playCampaign } from "../engine/replay/play-campaign.ts";
import { Turn } from "../engine/turn.ts";
import { say } from "../language/say.ts";
import { rollTurn } from "./roll.ts";

const examples = readdirSync("content", { withFileTypes: true }).flatMap((one) => (one.isDirectory() ? one.name : []));

/** A turn's file with every die rubbed out. */
function withoutDice({ orders: { slot } }): string {
  const nodes = [...new Set(slot.reading.dice.map(({ node }) => node))].sort((a, b) => b.start - a.start);
  return nodes.reduce((text, node) => `${text.slice(0, node.start)}[]${text.slice(endOf(node))}`, slot.source.text);
}

test.each(examples)("every turn of %s can be rolled afresh, and no die is rolled for nothing", async (name) => {
  const turns = [];
  const each = (turn) => turns.push(new Turn({ ...turn, world: structuredClone(turn.world) }));
  playCampaign(await campaignAt(resolve(join("content", name))), { withDrafts: true, each });
  const { die: random } = new Chance(1);
  let drawn = 0;
  for (const [index, turn] of turns.slice(1).entries()) {
    const source = { ...turn.orders.slot.source, text: withoutDice(turn) };
    const { draws, owed, held, faults, turn: after } = rollTurn(turns[index], source, random);
    const unused = after.problems.filter(({ message }) => message.kind === "unused" || message.kind === "tooMany");
    expect(unused.map(({ message }) => say(message, { language: "en" }))).toEqual([]);
    if (owed.length + faults.length === 0) expect(held).toEqual([]);
    drawn += draws.length;
  }
  expect(drawn).toBeGreaterThan(0);
});
