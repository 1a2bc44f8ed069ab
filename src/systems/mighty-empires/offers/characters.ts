import { type Blank, type Foreseen, type Need, namesakeOf, type Offer, type PlayerId } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { abilities, characteristics, HIGHEST_PROFILE } from "../keys.ts";
import { says } from "../messages/offers.ts";
import { ABILITIES, CHARACTERISTICS, TRAITS, type Trait } from "../messages/terms.ts";
import { mayAdvance, PAIRS } from "../phases/advances.ts";
import { type Hero, heroesOf } from "../phases/characters.ts";
import { adding, deciding, setting } from "./choices.ts";
import { isUnfought } from "./conquest.ts";

const GIFTS = { ...CHARACTERISTICS, ...ABILITIES };

const livingOf = (turn: Turn, player: PlayerId): Hero[] =>
  heroesOf(turn).filter(({ character }) => character.player === player && character.died === undefined);

/** A battle that is still to be fought may earn any of their heroes an advance. */
const mayEarn = (turn: Turn, player: PlayerId): boolean =>
  isUnfought(turn, player, "summer") && !turn.orders.advances?.passed.includes(player);

function advanceOffers(turn: Turn, player: PlayerId, owed: readonly Need[]): Offer[] {
  const list = turn.orders.slot.at("advances");
  const outcomes = owed
    .filter(({ slot }) => slot !== list)
    .map((need) => {
      const { slot, what } = need;
      if (need.kind === "decision") return deciding(need, "word", GIFTS);
      return setting(slot, null, says.choose({ what }), { blanks: [{ path: [], label: what, kind: "text" }] });
    });
  const isAsked = outcomes.length < owed.length;
  const advances = livingOf(turn, player).flatMap(({ id, character }) => {
    const isForecast = !mayAdvance(turn, character);
    if (isForecast ? !mayEarn(turn, player) : !isAsked) return [];
    const { name } = character;
    const cost = says.points({ cost: turn.tables.advances.cost });
    const text = says.advanceOne({ name });
    return adding(list, { character: id }, says.advance(), {
      piece: { id, name },
      text,
      cost,
      ...(isForecast && { isForecast }),
    });
  });
  return [...outcomes, ...advances, ...(isAsked ? [adding(list, { [player]: "pass" }, says.noAdvance())] : [])];
}

/** One list serves all of a player's advances: each takes the first of it that its dice allow. */
export function advanceChoices(turn: Turn, player: PlayerId): Foreseen | undefined {
  if (!livingOf(turn, player).some(({ character }) => mayEarn(turn, player) || mayAdvance(turn, character)))
    return undefined;
  return { label: says.gifts(), kind: "word", among: [...PAIRS.skill, ...abilities.words], names: GIFTS };
}

/** A new character has a name and a profile; traits are then added one by one. */
function recruitOffers(turn: Turn, player: PlayerId): Offer[] {
  const traits = [...(turn.orders.recruits?.get(player) ?? [])].flatMap(([id, { name = id, traits: has, slot }]) => {
    const among = (Object.keys(TRAITS) as Trait[]).filter((trait) => !has?.includes(trait));
    const blanks = [{ path: [], label: says.trait(), kind: "word", among, names: TRAITS } as const];
    const more = { piece: { id, name }, text: says.traitFor({ name }), blanks };
    return among.length > 0 ? adding(slot.at("traits"), null, says.trait(), more) : [];
  });
  const profile = characteristics.words.map(
    (key): Blank => ({
      path: ["profile", key],
      label: CHARACTERISTICS[key],
      isOptional: true,
      kind: "number",
      min: 0,
      max: HIGHEST_PROFILE,
    }),
  );
  const taken = heroesOf(turn).flatMap(({ character }) => (character.player === player ? character.name : []));
  let number = 1;
  while (namesakeOf(`${player}-${number}`, turn.state.characters.keys()) !== undefined) number++;
  const slot = turn.orders.slot.at("recruits").at(player).at(`${player}-${number}`);
  const blanks = [{ path: ["name"], label: says.name(), kind: "text", taken } as const, ...profile];
  return [setting(slot, { name: null }, says.recruit(), { blanks }), ...traits];
}

export const characterOffers = (turn: Turn, player: PlayerId, owed: readonly Need[]): Offer[] => [
  ...advanceOffers(turn, player, owed),
  ...recruitOffers(turn, player),
];
