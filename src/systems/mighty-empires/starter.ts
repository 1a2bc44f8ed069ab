import { catalogue, type Formula, type Starter, spellingOf } from "../../kit.ts";
import { kinds, RACES } from "./messages/terms.ts";
import { NEWCOMERS, NICKNAMES } from "./nicknames.ts";
import type { Tables } from "./tables.ts";

const says = catalogue({
  pitch: {
    en: "empires, gold and seasons around your fantasy battles",
    fr: "des empires, de l'or et des saisons autour de vos batailles fantastiques",
  },
  race: { en: "One of {races:or}.", fr: "Au choix : {races:or}." },
  lands: {
    en: "The capital starts with a city; `hexes` are the empire's other hexes.",
    fr: "La capitale commence avec une cité ; `hexagones` donne les autres hexagones de l'empire.",
  },
});

const races = Object.keys(RACES);

const mean = ({ count, sides, plus, times }: Formula): number => ((count * (sides + 1)) / 2 + plus) * times;

export const starterOf = (tables: Tables): Starter => ({
  pitch: says.pitch(),
  country: {
    room: 15,
    home: ["plains", "farmland", "forest"],
    wealth: {
      of: (terrain, isRiver) =>
        mean(
          tables.taxes[
            isRiver && terrain !== "mountain" ? "river" : (terrain as Exclude<keyof Tables["taxes"], "slot">)
          ],
        ),
      pliable: ["marsh", "desert", "tundra", "plains", "forest", "farmland"],
    },
  },
  houseRules: [`victory-size: ${tables["victory-size"]}`, `seasons: ${tables.seasons}`],
  peoples: {
    key: "race",
    table: "races",
    standard: races,
    newcomers: NEWCOMERS,
    nicknames: NICKNAMES,
    spare: ["empire"],
  },
  player: ({ people, hexes: [capital, ...others] }) => [
    { note: says.race({ races: spellingOf(kinds.race, RACES).shown }), lines: [`race: ${people}`] },
    { note: says.lands(), lines: [`capital: ${capital}`, `hexes: [${others.join(", ")}]`] },
  ],
});
