import { d6, EVERYONE, type Phrase, type PlayerId, type Roll, spelt, unlessPassed } from "../../../kit.ts";
import type { Character, Turn } from "../game.ts";
import { type AdvanceOrder, abilities, characteristics } from "../keys.ts";
import { hasLand } from "../land.ts";
import { says } from "../messages/characters.ts";
import { choices } from "../messages/choices.ts";
import { ABILITIES, type Ability, type Advance, CHARACTERISTICS, type Characteristic } from "../messages/terms.ts";
import { type Hero, heroAt, heroesOf } from "./characters.ts";

export const PAIRS = { might: ["S", "A"], skill: ["WS", "BS"], wits: ["I", "Ld"], vigour: ["W", "T"] } as const;
type Pair = keyof typeof PAIRS;

/** Rule 27. */
function abilityObjection({ name, traits, abilities: gained }: Character, id: Ability): Phrase | undefined {
  const ability = ABILITIES[id];
  if (gained.includes(id)) return says.hasAbility({ name, ability });
  if ((id === "master-of-magic" || id === "boundless-power") && !traits.includes("wizard"))
    return says.forWizards({ name, ability });
  if (id === "cunning" && traits.includes("mounted")) return says.onFoot({ name, ability });
  return id === "climber" && !traits.includes("scout") ? says.forScouts({ name, ability }) : undefined;
}

function learn(turn: Turn, { id, character }: Hero, { choose, slot }: AdvanceOrder): void {
  const { name } = character;
  if (!choose) {
    const candidates = abilities.words.filter((ability) => !abilityObjection(character, ability));
    if (candidates.length > 0)
      turn.lacks({ kind: "decision", slot: slot.at("choose"), what: says.theAdvance({ name }), candidates });
    return;
  }
  const ability = spelt(choose, abilities);
  turn.forbid(choose, abilityObjection(character, ability));
  character.abilities = [...new Set([...character.abilities, ability])];
  if (ability === "cunning") character.traits = [...new Set([...character.traits, "scout" as const])];
  turn.tell(EVERYONE, says.learnt({ name, ability: ABILITIES[ability] }), { hero: id });
}

/** Skill is the player's choice, and a die settles any other pair. */
function pickOfPair(
  turn: Turn,
  hero: Hero,
  order: AdvanceOrder,
  advance: Pair,
): { key?: Characteristic; rolled?: Roll } {
  const { choose, slot } = order;
  const what = says.theAdvance({ name: hero.character.name });
  if (advance === "skill") {
    if (choose) return { key: spelt(choose, characteristics) };
    turn.lacks({ kind: "decision", slot: slot.at("choose"), what, candidates: PAIRS.skill });
    return {};
  }
  const rolled = turn.roll(slot.at("effect"), d6(), { what, affects: hero.id });
  const [first, second] = PAIRS[advance];
  return rolled ? { key: rolled.total <= turn.tables.advances["first-up-to"] ? first : second, rolled } : {};
}

function improve(turn: Turn, hero: Hero, order: AdvanceOrder, advance: Pair): void {
  const { name, profile } = hero.character;
  const pair: readonly Characteristic[] = PAIRS[advance];
  const { key, rolled } = pickOfPair(turn, hero, order, advance);
  if (!key) return;
  turn.forbid(order.slot.at("choose"), !pair.includes(key) && says.skillOnly());
  const value = profile[key];
  const isWasted = value !== undefined && value >= turn.tables.advances.highest;
  if (value !== undefined && !isWasted) profile[key] = value + 1;
  const text = (isWasted ? says.wasted : says.improved)({ name, characteristic: CHARACTERISTICS[key] });
  turn.tell(EVERYONE, text, { hero: hero.id, dice: [rolled] });
}

function warnOfStrayKeys(turn: Turn, { choose, item, slot }: AdvanceOrder, advance: Advance): void {
  if (choose && advance !== "skill" && advance !== "ability") turn.warn(choose, says.strayKey({ key: choose.name }));
  if (item && advance !== "item") turn.warn(slot.at("item"), says.strayKey({ key: slot.at("item").name }));
}

function advanceOne(turn: Turn, hero: Hero, order: AdvanceOrder): void {
  const { id, character } = hero;
  const { name, player, points } = character;
  const { cost, table, item: worth } = turn.tables.advances;
  const paid = turn.spend(order.slot, cost, { player, name: id, held: points }, says.tooGreen({ name, cost, points }));
  // It may lead to a choice, so no later die is rolled along with it.
  const rolled = turn.roll(order.slot.at("roll"), d6(2), { what: says.theAdvance({ name }) });
  const advance = table[(rolled?.total ?? 0) - 2];
  if (!advance) return;
  character.points -= paid;
  turn.tell(EVERYONE, says.advanced({ name, player, cost }), { hero: id, dice: [rolled] });
  turn.needsNoDice(order.slot, says.noSecondDie());
  warnOfStrayKeys(turn, order, advance);
  if (advance === "ability") learn(turn, hero, order);
  else if (advance !== "item") improve(turn, hero, order, advance);
  else {
    const item = unlessPassed(order.item);
    if (!order.item) turn.await(player, { slot: order.slot.at("item"), what: choices.item({ name }) });
    character.items.push(item);
    turn.tell(EVERYONE, item ? says.foundItem({ name, item, worth }) : says.foundAnItem({ name, worth }), { hero: id });
  }
}

export const mayAdvance = (turn: Turn, { died, points }: Character): boolean =>
  died === undefined && points >= turn.tables.advances.cost;

function awaitAdvances(turn: Turn, passed: readonly PlayerId[]): void {
  for (const { character } of heroesOf(turn)) {
    const { name, player: id } = character;
    if (!mayAdvance(turn, character) || passed.includes(id) || !hasLand(turn, id)) continue;
    const how = choices.howInList({ key: turn.orders.slot.at("advances").name, id });
    turn.await(id, { slot: turn.orders.slot.at("advances"), what: says.theAdvance({ name }), how });
  }
}

/** Rule 26, in file order. */
export function advanceCharacters(turn: Turn): void {
  const { given = [], passed = [] } = turn.orders.advances ?? {};
  /** Those whose listed advance still lacks its dice, and so has not yet cost them anything. */
  const rolling: PlayerId[] = [];
  for (const order of given) {
    const hero = turn.attempt(() => heroAt(turn, order.character));
    if (hero) turn.carryOut(hero.character.player, order, () => advanceOne(turn, hero, order));
    if (hero && !order.roll) rolling.push(hero.character.player);
  }
  awaitAdvances(turn, [...passed, ...rolling]);
}
