/** Players who give their orders at random, on their phones. */
import { Refusal } from "../../core/language/refusal.ts";
import { Chance } from "../chance.ts";
import { offersAmong, offersOn } from "../composing.ts";
import { Club } from "../slips.ts";
import { answersTo, anyOf } from "./random.ts";

/** Random answers to blanks may not go together. */
function unlessRefused(composer, act) {
  try {
    return act();
  } catch (thrown) {
    if (thrown instanceof Refusal) return composer;
    throw thrown;
  }
}

/** In each phase: up to two orders, the first with a second choice, and picks for what the dice may ask. */
export function ordering(start, chance, isWanted = (_offer) => true) {
  let composer = start;
  for (const { key, foreseen } of start.phases) {
    if (foreseen) composer = composer.pick(key, chance.shuffled(foreseen.among).slice(0, 3));
    for (const isFirst of [true, false]) {
      const offers = offersOn(composer).filter((one) => one.phase === key && isWanted(one));
      const [offer, index] = [anyOf(offers, chance), composer.draft.entries.length];
      if (offer) composer = unlessRefused(composer, () => composer.take(key, offer.id, answersTo(offer, chance)));
      const other = isFirst && anyOf(offersAmong(composer.alternativesTo(index)).filter(isWanted), chance);
      if (other) composer = unlessRefused(composer, () => composer.orElse(index, other.id, answersTo(other, chance)));
    }
  }
  return composer.passRest(true);
}

/** Everyone sends one from the same published page. */
export async function slipsTo(table, chance, compose) {
  const from = await table.turn();
  const slips = [];
  for (const player of chance.shuffled(from.world.players)) slips.push(await table.slip(player, compose, { from }));
  return slips;
}

/** For the benchmark: a campaign with one more turn, open and with its first dice, and everyone's slips for it. */
export async function weekAfter(played, number) {
  const [table, chance] = [new Club({ ...played, [`turns/${number}.md`]: "---\nstatus: open\n---\n" }), new Chance(10)];
  await table.roll(chance.die);
  const slips = await slipsTo(table, chance, (composer) => ordering(composer, chance));
  return { files: table.files, chat: slips.join("\n") };
}
