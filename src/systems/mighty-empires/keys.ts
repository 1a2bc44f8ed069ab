import {
  battleKeys,
  campaignKeys,
  field,
  playerKeys,
  type Read,
  read,
  spellingOf,
  things,
  turnKeys,
} from "../../kit.ts";
import { ABILITIES, CHARACTERISTICS, kinds, RESULTS, TRAITS } from "./messages/terms.ts";
import { taxes } from "./tax-keys.ts";

export const characteristics = spellingOf(kinds.characteristic, CHARACTERISTICS);
export const abilities = spellingOf(kinds.ability, ABILITIES);
export const trait = field.word(spellingOf(kinds.trait, TRAITS));
export const HIGHEST_PROFILE = 10;
export const profile = field.keyed(field.word(characteristics), field.number(0, HIGHEST_PROFILE));

const character = field.mapping(
  {},
  {
    name: field.text,
    points: field.count,
    profile,
    traits: field.distinct(field.list(trait)),
    abilities: field.distinct(field.list(field.word(abilities))),
  },
);
const characters = field.keyed(field.newId, field.filled(character));
export type CharacterKeys = Read<typeof character>;

export const empire = playerKeys(
  { capital: field.hex },
  { race: field.named("race"), hexes: field.list(field.hex), gold: field.count, characters },
);
export const setup = campaignKeys(empire, { buildings: field.startingBuildings });

/** Optional dice: an empty key asks for them, so that `chronicle roll` can fill it. */
const wanted = field.filled(field.dice);
const wantedOrPassed = field.filled(field.orPass(field.dice));

/** Dice, dice by hex, or a hurricane's track. */
const track = field.refined(field.list(field.diceByHex), (_, slot) => slot);
const effect = field.either([field.dice, field.diceByHex, track], (slot) => {
  if (slot.node?.kind === "mapping") return field.diceByHex;
  return slot.at(0).node?.kind === "mapping" ? track : field.dice;
});

const spell = field.shorthand(
  "roll",
  field.order({}, { roll: field.dice, reroll: wantedOrPassed, target: field.hex, range: field.dice, effect }),
  field.dice,
);
export type SpellOrder = Read<typeof spell>;

const eventKeys = {
  target: field.player,
  build: field.orPass(field.named("building")),
  at: field.hex,
  effect: field.diceByHex,
  roll: field.dice,
  challenge: field.player,
};
const event = field.shorthand("event", field.order({ event: field.named("event") }, eventKeys), field.named("event"));
export type EventOrder = Read<typeof event>;

const deeds = field.order(
  {},
  {
    // `miscasts` is another name for `failed-casts`.
    ...field.sameFor(["kills", "duels", "irresistible", "failed-casts", "miscasts"], field.count),
    ...field.sameFor(["unscathed", "fled-charge", "fled-table", "killed"], field.flag),
    ...field.sameFor(["injury", "healing"], field.dice),
  },
);
export type Deeds = Read<typeof deeds>;

const side = field.distinct(field.someOf(field.player, things.player));
const battle = field.order(
  { attacker: side, defender: side },
  {
    ...battleKeys,
    result: field.word(spellingOf(things.result, RESULTS)),
    extra: field.flag,
    points: field.positive,
    setup: field.mapping({}, field.sameFor(["size", "named", "terrain", "scenario"], wanted)),
    ...field.sameFor(["shares", "gold"], field.keyed(field.player, field.orPass(field.count))),
    earned: field.keyed(field.player, field.count),
    score: field.score,
    captured: field.keyed(
      field.player,
      field.mapping({}, field.sameFor(["general", "standards", "battle-standard"], field.count)),
    ),
    assassins: field.keyed(
      field.player,
      field.orPass(field.mapping({}, { victim: field.text, roll: field.dice, wounds: field.dice })),
    ),
    ale: field.keyed(field.player, wantedOrPassed),
    characters: field.keyed(field.newId, field.filled(deeds)),
  },
);
export type BattleOrder = Read<typeof battle>;

const spending = field.oneOf({
  claim: field.order({ claim: field.hex }),
  conquer: field.order({ conquer: field.hex }, { raze: wantedOrPassed }),
  raid: field.order({ raid: field.dice }),
  build: field.order({ build: field.named("building"), at: field.hex }),
});
const RAID = spellingOf(things.order, { raid: { en: "raid", fr: "raid", also: ["razzia"] } });

/** A bare `raid` is one whose dice are still to be rolled. */
const bareRaid = field.refined(field.word(RAID), (_, slot): Read<typeof spending> => ({ slot, raid: slot.at("raid") }));
const conquest = field.either([spending, bareRaid], ({ text }) => (RAID.find(text ?? "") ? bareRaid : spending));
export type ConquestOrder = Read<typeof conquest>;

const heirs = field.keyed(field.hex, field.player);
const winterKeys = {
  roll: field.dice,
  effect,
  lair: field.hex,
  dragons: field.dice,
  land: field.list(field.hex),
  at: field.hex,
  to: field.either([field.player, heirs], ({ node }) => (node?.kind === "mapping" ? heirs : field.player)),
};
const winter = field.shorthand("roll", field.order({}, winterKeys), field.dice);

/** Which of the two it must be, only the roll tells. */
const choose = field.custom({ kind: "either", options: [characteristics, abilities].map(field.word<string>) }, (slot) =>
  read(field.reference, slot),
);
const advance = field.order(
  { character: field.referenceTo("character") },
  { roll: field.dice, effect: field.dice, choose, item: field.orPass(field.text) },
);
export type AdvanceOrder = Read<typeof advance>;

export const orders = turnKeys(empire, {
  recruits: field.keyed(field.player, characters),
  ties: field.diceByPlayer,
  order: field.players,
  spring: field.byPlayer(spell),
  events: field.byPlayer(field.list(event)),
  ...field.sameFor(["mines", "income", "ports"], field.diceByHex),
  challenges: field.byPlayer(field.shorthand("target", field.order({ target: field.player }), field.player)),
  battles: field.list(battle),
  "winter-battles": field.listOrPass(battle),
  ...field.sameFor(["conquest", "winter-conquest"], field.byPlayer(field.list(conquest))),
  autumn: field.byPlayer(spell),
  winter: field.orWaived(field.keyed(field.player, winter)),
  taxes,
  advances: field.listOrPass(advance),
});
