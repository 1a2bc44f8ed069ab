import {
  diceName,
  type Hero,
  type Hex,
  type Icon,
  type Sketch,
  type Terrain,
  type Value,
  type View,
  words,
} from "../../kit.ts";
import { type Character, empireOf, isUnder, type MightyEmpires, type Turn } from "./game.ts";
import { characteristics } from "./keys.ts";
import { buildingName, buildingOn, censusOf, isCapital, linksOf, rulesOn } from "./land.ts";
import { ABILITY_EFFECTS, says as heroSays } from "./messages/characters.ts";
import { FIGURES } from "./messages/labels.ts";
import { says } from "./messages/land.ts";
import { ABILITIES, CHARACTERISTICS, SPELLS, TRAITS } from "./messages/terms.ts";
import { greatnessOf } from "./phases/rank.ts";
import { raceOf } from "./races.ts";
import { barrenBecause, oreOf, taxesOf, tollOf } from "./yields.ts";

const ICONS = new Map<string, Icon>([
  ["castle", "castle"],
  ["city", "city"],
  ["mine", "mine"],
  ["brewery", "brewery"],
  ["wizard-tower", "tower"],
  ["orc-idol", "idol"],
]);

function scene(turn: Turn): Sketch {
  const { enchantments } = turn.state;
  const under = (spell: string): string[] => [
    ...new Set(enchantments.flatMap((one) => (one.spell === spell ? one.hexes : []))),
  ];
  const buildings = [...turn.world.land.values()].flatMap((hex) => {
    const [building, player] = [buildingOn(hex), hex.owner];
    if (isCapital(turn, hex) && (building ?? "city") === "city") {
      return [
        {
          at: hex.at,
          icon: building ? "capital" : "camp",
          label: building ? FIGURES.capital : says.ruinedCapital(),
          player,
        } as const,
      ];
    }
    return building
      ? [{ at: hex.at, icon: ICONS.get(building) ?? "landmark", label: buildingName(turn, building), player }]
      : [];
  });
  const cutOff = turn.world.players.map((player) => {
    const isLinked = linksOf(turn, player);
    return {
      kind: "cut-off",
      hexes: turn
        .hexesOf(player)
        .map(({ at }) => at)
        .filter((at) => !isLinked(at)),
      label: says.cutOff(),
      player,
    } as const;
  });
  return {
    markers: [
      ...buildings,
      ...under("chaos-vortex").map((at) => ({ at, icon: "vortex", label: SPELLS["chaos-vortex"] }) as const),
      ...under("earthquake").map((at) => ({ at, icon: "broken-walls", label: says.ruinedWalls() }) as const),
    ],
    areas: [
      ...cutOff,
      { kind: "mists", hexes: under("mists"), label: SPELLS.mists },
      { kind: "dry", hexes: under("drought"), label: SPELLS.drought },
    ],
  };
}

function hindrances(turn: Turn): (hex: Hex) => string | undefined {
  const links = new Map(turn.world.players.map((player) => [player, linksOf(turn, player)]));
  return ({ at, owner }) => {
    if (owner !== undefined && !links.get(owner)?.(at)) return "cut-off";
    return (["mists", "drought"] as const).find((spell) => isUnder(turn, spell, at));
  };
}

function yieldOf(turn: Turn, hex: Hex): Value | undefined {
  const because = barrenBecause(turn, hex, hex.owner === undefined ? () => true : linksOf(turn, hex.owner));
  if (because) return says.noYield({ because });
  const isDry = isUnder(turn, "drought", hex.at);
  const summer = [isDry ? undefined : oreOf(turn, hex), tollOf(turn, hex), rulesOn(turn, hex)?.income].filter(
    (formula) => formula !== undefined,
  );
  const winter = turn.tables.seasons && !raceOf(turn, hex.owner).untaxed ? taxesOf(turn, hex, isDry) : [];
  const parts = [
    ...(summer.length > 0 ? [says.revenue({ dice: summer.map(diceName).join(" + ") })] : []),
    ...(winter.length > 0 ? [says.taxes({ dice: winter.map(diceName).join(" + ") })] : []),
  ];
  return parts.length > 0 ? says.yields({ parts }) : undefined;
}

function conditionOf({ died, misses, wound, points }: Character): Value {
  if (died !== undefined) return heroSays.diedIn({ number: died });
  const unwounded = misses > 0 ? heroSays.isMending() : heroSays.isFit();
  const health = wound ? heroSays.isWounded() : unwounded;
  return misses > 0 ? heroSays.conditionResting({ health, misses, points }) : heroSays.condition({ health, points });
}

function heroes(turn: Turn): Hero[] {
  return Array.from(turn.tables.characters ? turn.state.characters : [], ([id, character]) => {
    const { name, player, died, profile, traits, scars, abilities, items } = character;
    const keys = characteristics.words.filter((key) => profile[key] !== undefined);
    const sheet = {
      title: FIGURES.profile,
      columns: keys.map((key) => CHARACTERISTICS[key]),
      rows: keys.length > 0 ? [keys.map((key) => profile[key] ?? 0)] : [],
    };
    return {
      id,
      name,
      player,
      died,
      condition: conditionOf(character),
      profile: sheet,
      traits: traits.map((trait) => TRAITS[trait]),
      scars,
      gifts: [
        ...abilities.map((ability) => ({ name: ABILITIES[ability], text: ABILITY_EFFECTS[ability] })),
        ...items.map((item) => ({
          name: item ?? heroSays.anItem(),
          text: heroSays.itemWorth({ worth: turn.tables.advances.item }),
        })),
      ],
    };
  });
}

export const view: View<MightyEmpires> = {
  look: "parchment",
  figures: () => ({
    size: { label: FIGURES.size },
    hexes: { label: words.hexes },
    cities: { label: FIGURES.cities },
    gold: { label: FIGURES.gold, ledger: true },
  }),
  figuresOf(turn, player) {
    const { size, hexes, cities } = censusOf(turn, player);
    return { size, hexes, cities, gold: empireOf(turn, player).gold };
  },
  rankOf: greatnessOf,
  terrainOf: (_, { terrain }) => terrain as Terrain,
  yieldOf,
  hindrances,
  scene,
  heroes,
};
