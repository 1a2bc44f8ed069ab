import {
  clamped,
  d6,
  EVERYONE,
  everyoneIn,
  known,
  NEWS,
  type Outcome,
  type Phrase,
  type PlayerId,
  type Postponed,
  refuse,
  type Sides,
  type Slot,
  Spelling,
  spelt,
  totalOf,
} from "../../../kit.ts";
import type { Character, Stakes, Turn } from "../game.ts";
import type { BattleOrder, Deeds } from "../keys.ts";
import { DEEDS, says } from "../messages/characters.ts";
import { says as setupSays } from "../messages/setup.ts";
import { kinds } from "../messages/terms.ts";
import { natureOf } from "../races.ts";

export interface Hero {
  readonly id: string;
  readonly character: Character;
}

/** Those whose player is still in the campaign. */
export function heroesOf(turn: Turn): Hero[] {
  const all = turn.tables.characters ? [...turn.state.characters] : [];
  return all
    .filter(([, { player }]) => turn.world.players.includes(player))
    .map(([id, character]) => ({ id, character }));
}

function anyHeroAt(turn: Turn, slot: Slot): Hero {
  const ids = heroesOf(turn).map(({ id }) => id);
  const id = spelt(slot, new Spelling(kinds.character, ids));
  return { id, character: known(turn.state.characters, id) };
}

export function heroAt(turn: Turn, slot: Slot): Hero {
  const { id, character } = anyHeroAt(turn, slot);
  if (character.died !== undefined) refuse(slot, says.isDead({ name: character.name, number: character.died }));
  return { id, character };
}

/** The ways in which a character's battle can end, of which only one can be true. */
const ENDS = ["unscathed", "killed", "fled-table"] as const;

function checkDeeds(turn: Turn, name: string, deeds: Deeds): void {
  if (deeds["failed-casts"] !== undefined && deeds.miscasts !== undefined)
    turn.warn(deeds.slot.at("miscasts"), says.sameDeed());
  const [first, second] = ENDS.filter((end) => deeds[end]);
  if (first && second)
    turn.query(
      deeds.slot.at(second),
      says.twoEnds({ name, first: deeds.slot.at(first).name, second: deeds.slot.at(second).name }),
    );
}

/** Rule 23. */
function earn(turn: Turn, { id, character }: Hero, deeds: Deeds): void {
  const isShameless = character.traits.includes("goblin") || natureOf(turn, character.player).shameless;
  const counts = {
    kills: deeds.kills,
    duels: deeds.duels,
    irresistible: deeds.irresistible,
    unscathed: deeds.unscathed,
    miscasts: deeds["failed-casts"] ?? deeds.miscasts,
    "fled-charge": deeds["fled-charge"] && !isShameless,
    fallen: deeds.killed || deeds["fled-table"],
  };
  const working = (Object.keys(counts) as (keyof typeof counts)[]).flatMap((deed) => {
    const count = Number(counts[deed] ?? 0);
    const text = deed === "fallen" && !deeds.killed ? DEEDS["fled-table"]() : DEEDS[deed]({ count });
    return count > 0 ? [{ text, amount: count * turn.tables.deeds[deed] }] : [];
  });
  character.points = Math.max(character.points + totalOf(working), 0);
  const { name, player, points } = character;
  const text =
    working.length > 0
      ? says.fought({ name, player, deeds: working.map((term) => term.text), points })
      : says.tookPart({ name, player });
  turn.tell(EVERYONE, text, { hero: id, working });
}

export function wound(turn: Turn, character: Character): void {
  if (character.wound) return;
  character.wound = {};
  for (const key of ["W", "T"] as const) {
    const value = character.profile[key];
    if (value === undefined) continue;
    character.wound[key] = clamped(value - 1, 0, turn.tables.injuries.wound);
    character.profile[key] = value - character.wound[key];
  }
}

export function heal(turn: Turn, character: Character): void {
  for (const key of ["W", "T"] as const) {
    const value = character.profile[key];
    if (value !== undefined)
      character.profile[key] = Math.min(value + (character.wound?.[key] ?? 0), turn.tables.advances.highest);
  }
  character.wound = undefined;
}

/** Rule 24. */
function injure(turn: Turn, { id, character }: Hero, slot: Slot, hasWon: boolean): void {
  const { name, player } = character;
  const table = turn.tables.injuries;
  const rolled = turn.roll(slot, d6(), { what: says.theInjury({ name }), player, wants: "high", affects: id });
  if (!rolled) return;
  const result = rolled.total + (hasWon ? table.won : 0);
  const fate = (["dead", "serious", "light"] as const).find((worst) => result <= table[worst]) ?? "fit";
  if (fate === "dead") character.died = turn.number;
  if (fate === "serious") wound(turn, character);
  if (fate === "serious" || fate === "light") character.misses = table[`${fate}-misses`];
  if (fate !== "dead") character.scars.push(says.scar({ number: turn.number, what: says[`${fate}Scar`]() }));
  const headline = fate === "dead" ? { weight: NEWS.great, text: says.deathHeadline({ name }) } : undefined;
  const working = hasWon
    ? [
        { text: says.theDie(), amount: rolled.total },
        { text: says.sideWon(), amount: table.won },
      ]
    : [];
  turn.tell(EVERYONE, says[fate]({ name, player, misses: character.misses }), {
    hero: id,
    dice: [rolled],
    working,
    headline,
  });
}

const hasHealer = (turn: Turn, player: PlayerId): boolean =>
  heroesOf(turn).some(
    ({ character: { player: theirs, died, traits } }) =>
      theirs === player && died === undefined && (traits.includes("wizard") || traits.includes("runesmith")),
  );

/** Rule 25. */
function tend(turn: Turn, { id, character }: Hero, slot: Slot): void {
  const { name, player, traits } = character;
  turn.needsNoDice(slot, says.noHealer({ player }));
  if (!hasHealer(turn, player)) return;
  const dice = d6(traits.includes("regeneration") ? 2 : 1);
  const rolled = turn.roll(slot, dice, {
    what: says.theHealing({ name }),
    player,
    wants: "high",
    isSeparate: true,
    affects: id,
  });
  if (!rolled) return;
  const isHealed = Math.max(...rolled.faces) >= turn.tables.injuries.healing;
  if (isHealed) heal(turn, character);
  turn.tell(EVERYONE, (isHealed ? says.healed : says.notHealed)({ name }), { hero: id, dice: [rolled] });
}

function absenceOf({ id, character: { name, misses } }: Hero, late: Postponed<Stakes> | undefined): Phrase | false {
  if (late) return !late.stakes.heroes.includes(id) && says.wasNotFit({ name, turn: late.turn });
  return misses > 0 && says.isResting({ name, misses });
}

function listedIn(
  turn: Turn,
  order: BattleOrder,
  sides: Sides,
  late: Postponed<Stakes> | undefined,
): (Hero & { readonly deeds: Deeds })[] {
  const listed = Array.from(order.characters?.values() ?? [], (deeds) => {
    const named = anyHeroAt(turn, deeds.slot.asKey());
    // One who has died since still fights a battle of the year when they lived.
    const hero = late?.stakes.heroes.includes(named.id) ? named : heroAt(turn, deeds.slot.asKey());
    const { name, player } = hero.character;
    if (!everyoneIn(sides).includes(player)) refuse(deeds.slot, says.notTheirBattle({ name, player }));
    const checkRest = (): void => turn.forbid(deeds.slot, absenceOf(hero, late));
    // An `allow` beside the character takes the place of the battle's.
    const hasOwnAllow = deeds.allow !== undefined;
    if (!hasOwnAllow) checkRest();
    turn.carryOut(player, deeds, () => {
      if (hasOwnAllow) checkRest();
      checkDeeds(turn, name, deeds);
    });
    return { ...hero, deeds };
  });
  const seniority = [...turn.state.characters.keys()];
  return listed.sort((a, b) => seniority.indexOf(a.id) - seniority.indexOf(b.id));
}

/** Those who rest miss a battle in the year when its armies are mustered. */
function rest(turn: Turn, sides: Sides): void {
  for (const { character } of heroesOf(turn)) {
    if (everyoneIn(sides).includes(character.player)) character.misses = Math.max(character.misses - 1, 0);
  }
}

/** What a battle does to the characters of both sides, those who rest included. */
export function recordDeeds(
  turn: Turn,
  order: BattleOrder,
  sides: Sides,
  { outcome, winners }: Outcome,
  late: Postponed<Stakes> | undefined,
): void {
  if (outcome === "postponed" && !late) rest(turn, sides);
  if (!turn.tables.characters || outcome === "unplayed" || outcome === "postponed") {
    const why = outcome === "postponed" ? says.notYetPlayed() : says.neverPlayed();
    if (order.characters)
      turn.warn(order.slot.at("characters"), turn.tables.characters ? why : setupSays.charactersOff());
    for (const { slot } of order.characters?.values() ?? []) {
      for (const key of ["injury", "healing"]) turn.acceptDice(slot.at(key));
    }
    return;
  }
  const named = listedIn(turn, order, sides, late);
  if (outcome === "awaited") return;
  if (!late) rest(turn, sides);
  const listed = named.filter(({ character }) => character.died === undefined);
  for (const { id, character, deeds } of named.filter((hero) => !listed.includes(hero))) {
    turn.needsNoDice(deeds.slot, says.diedSince({ name: character.name }));
    turn.tell(EVERYONE, says.diedSince({ name: character.name }), { hero: id });
  }
  for (const { deeds, ...hero } of listed) {
    turn.needsNoDice(deeds.slot.at("injury"), says.notKilled({ name: hero.character.name }));
    turn.needsNoDice(deeds.slot.at("healing"), says.notToBeHealed({ name: hero.character.name }));
    earn(turn, hero, deeds);
    if (deeds.killed) injure(turn, hero, deeds.slot.at("injury"), winners.includes(hero.character.player));
  }
  for (const { deeds, ...hero } of listed)
    if (hero.character.wound && !deeds.killed) tend(turn, hero, deeds.slot.at("healing"));
}
