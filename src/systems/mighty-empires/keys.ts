import {
  battleKeys,
  byPlayer,
  campaignKeys,
  count,
  dice,
  diceByHex,
  diceByPlayer,
  distinct,
  either,
  filled,
  flag,
  hex,
  keyed,
  list,
  listOrPass,
  mapping,
  named,
  newId,
  number,
  oneOf,
  order,
  orPass,
  orWaived,
  player,
  playerKeys,
  players,
  positive,
  type Read,
  reference,
  refined,
  rowOf,
  sameFor,
  shorthand,
  someOf,
  spellingOf,
  startingBuildings,
  text,
  things,
  turnKeys,
  word,
} from "../../kit.ts";
import { ABILITIES, CHARACTERISTICS, kinds, RESULTS, TRAITS } from "./messages/terms.ts";
import { taxes } from "./tax-keys.ts";

export const characteristics = spellingOf(kinds.characteristic, CHARACTERISTICS);
export const abilities = spellingOf(kinds.ability, ABILITIES);
export const trait = word(spellingOf(kinds.trait, TRAITS));
export const profile = keyed(word(characteristics), number(0, 10));

const character = mapping(
  {},
  { name: text, points: count, profile, traits: distinct(list(trait)), abilities: distinct(list(word(abilities))) },
);
const characters = keyed(newId, filled(character));
export type CharacterKeys = Read<typeof character>;

export const empire = playerKeys({ capital: hex }, { race: named("race"), hexes: list(hex), gold: count, characters });
export const setup = campaignKeys(empire, { buildings: startingBuildings });

/** Optional dice: an empty key asks for them, so that `chronicle roll` can fill it. */
const wanted = filled(dice);
const wantedOrPassed = filled(orPass(dice));

/** Dice, dice by hex, or a hurricane's track. */
const track = refined(list(diceByHex), (_, slot) => slot);
const effect = either([dice, diceByHex, track], (slot) => {
  if (slot.node?.kind === "mapping") return diceByHex;
  return slot.at(0).node?.kind === "mapping" ? track : dice;
});

const spell = shorthand(
  "roll",
  order({}, { roll: dice, reroll: wantedOrPassed, target: hex, range: dice, effect }),
  dice,
);
export type SpellOrder = Read<typeof spell>;

const eventKeys = {
  target: player,
  build: orPass(named("building")),
  at: hex,
  effect: diceByHex,
  roll: dice,
  challenge: player,
};
const event = shorthand("event", order({ event: named("event") }, eventKeys), named("event"));
export type EventOrder = Read<typeof event>;

const deeds = order(
  {},
  {
    // `miscasts` is another name for `failed-casts`.
    ...sameFor(["kills", "duels", "irresistible", "failed-casts", "miscasts"], count),
    ...sameFor(["unscathed", "fled-charge", "fled-table", "killed"], flag),
    ...sameFor(["injury", "healing"], dice),
  },
);
export type Deeds = Read<typeof deeds>;

const side = distinct(someOf(player, things.player));
const battle = order(
  { attacker: side, defender: side },
  {
    ...battleKeys,
    result: word(spellingOf(things.result, RESULTS)),
    extra: flag,
    points: positive,
    setup: mapping({}, sameFor(["size", "named", "terrain", "scenario"], wanted)),
    ...sameFor(["shares", "gold"], keyed(player, orPass(count))),
    earned: keyed(player, count),
    score: rowOf(2, count),
    captured: keyed(player, mapping({}, sameFor(["general", "standards", "battle-standard"], count))),
    assassins: keyed(player, orPass(mapping({}, { victim: text, roll: dice, wounds: dice }))),
    ale: keyed(player, wantedOrPassed),
    characters: keyed(newId, filled(deeds)),
  },
);
export type BattleOrder = Read<typeof battle>;

const conquest = oneOf({
  claim: order({ claim: hex }),
  conquer: order({ conquer: hex }, { raze: wantedOrPassed }),
  raid: order({ raid: dice }),
  build: order({ build: named("building"), at: hex }),
});
export type ConquestOrder = Read<typeof conquest>;

const heirs = keyed(hex, player);
const winterKeys = {
  roll: dice,
  effect,
  lair: hex,
  dragons: dice,
  land: list(hex),
  at: hex,
  to: either([player, heirs], ({ node }) => (node?.kind === "mapping" ? heirs : player)),
};
const winter = shorthand("roll", order({}, winterKeys), dice);

const advance = order({ character: reference }, { roll: dice, effect: dice, choose: reference, item: orPass(text) });
export type AdvanceOrder = Read<typeof advance>;

export const orders = turnKeys(empire, {
  recruits: keyed(player, characters),
  ties: diceByPlayer,
  order: players,
  spring: byPlayer(spell),
  events: byPlayer(event),
  ...sameFor(["mines", "income", "ports"], diceByHex),
  challenges: byPlayer(shorthand("target", order({ target: player }), player)),
  battles: list(battle),
  "winter-battles": listOrPass(battle),
  ...sameFor(["conquest", "winter-conquest"], byPlayer(list(conquest))),
  autumn: byPlayer(spell),
  winter: orWaived(keyed(player, winter)),
  taxes,
  advances: listOrPass(advance),
});
