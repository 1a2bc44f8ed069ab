import { type Blank, type Need, namesakeOf, type Offer, type PlayerId } from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { characteristics, HIGHEST_PROFILE } from "../keys.ts";
import { says } from "../messages/offers.ts";
import { ABILITIES, CHARACTERISTICS, TRAITS, type Trait } from "../messages/terms.ts";
import { mayAdvance } from "../phases/advances.ts";
import { heroesOf } from "../phases/characters.ts";
import { adding, deciding, setting } from "./choices.ts";

function advanceOffers(turn: Turn, player: PlayerId, owed: readonly Need[]): Offer[] {
  const list = turn.orders.slot.at("advances");
  const outcomes = owed
    .filter(({ slot }) => slot !== list)
    .map((need) => {
      const { slot, what } = need;
      if (need.kind === "decision") return deciding(need, "word", { ...CHARACTERISTICS, ...ABILITIES });
      return setting(slot, null, says.choose({ what }), { blanks: [{ path: [], label: what, kind: "text" }] });
    });
  if (outcomes.length === owed.length) return outcomes;
  const advances = heroesOf(turn)
    .filter(({ character }) => character.player === player && mayAdvance(turn, character))
    .map(({ id, character: { name } }) =>
      adding(list, { character: id }, says.advance(), {
        piece: { id, name },
        text: says.advanceOne({ name }),
        cost: says.points({ cost: turn.tables.advances.cost }),
      }),
    );
  return [...outcomes, ...advances, adding(list, { [player]: "pass" }, says.noAdvance())];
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
