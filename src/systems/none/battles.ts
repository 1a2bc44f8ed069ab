import {
  type Context,
  detailsOf,
  encounterKeys,
  everyoneIn,
  field,
  outcomeAmong,
  type Read,
  type Sides,
  spellingOf,
  things,
  UNDECIDED,
  writtenSides,
} from "../../kit.ts";
import { says } from "./messages.ts";

const undecided = spellingOf(things.result, UNDECIDED);

/** A place of the map, or else any words. What is typed like an address must be one. */
const site = field.either([field.hex, field.text], ({ text = "", reading: { names } }) => {
  const isAddress = /^[a-z]{1,2} ?\d+$/i.test(text) && Boolean(names.hex?.words.length);
  return isAddress || names.hex?.find(text) ? field.hex : field.text;
});

/** Any grade of win is kept as written. */
const result = field.refined(field.text, (typed) => undecided.find(typed) ?? typed);

export const battle = field.order({}, { ...encounterKeys, at: site, result });

function record(turn: Context, written: Read<typeof battle>, sides: Sides): void {
  const { at, points, ...keys } = written;
  const isOnMap = at === undefined || turn.map.has(at);
  const details = detailsOf(isOnMap ? written : keys, written.result);
  turn.recordBattle({
    ...sides,
    ...outcomeAmong(turn, written, sides),
    ...details,
    ...(points !== undefined && { armies: new Map(everyoneIn(sides).map((player) => [player, { points }])) }),
    terms: [...(isOnMap ? [] : [says.site({ site: at })]), ...details.terms],
    state: {},
  });
}

export function fight(turn: Context, battles: readonly Read<typeof battle>[]): void {
  for (const written of battles) {
    const sides = turn.attempt(() => writtenSides(written));
    if (sides)
      turn.carryOut(everyoneIn(sides), written, () => record(turn, written, sides), { battle: turn.nextBattle });
  }
}
