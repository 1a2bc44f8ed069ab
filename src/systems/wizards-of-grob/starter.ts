import { catalogue, type Starter } from "../../kit.ts";
import { CORNERS, seatsFor } from "./board.ts";
import { MOST_WIZARDS } from "./game.ts";
import type { Tables } from "./tables.ts";

const says = catalogue({
  pitch: {
    en: "a board game of wizards, spells and globes of flux",
    fr: "un jeu de plateau de sorciers, de sorts et de globes de flux",
  },
  home: {
    en: "A corner of the board; clockwise, they are {corners}. List the players clockwise too.",
    fr: "Un coin du plateau ; dans le sens horaire, ce sont {corners}. Listez les joueurs dans le même sens.",
  },
});

export const starterOf = (tables: Tables): Starter => ({
  pitch: says.pitch(),
  mostPlayers: MOST_WIZARDS,
  houseRules: [`starting-flux: ${tables["starting-flux"]}`],
  player: (founder, { founders }) => [
    { note: says.home({ corners: CORNERS }), lines: [`home: ${seatsFor(founders.length)[founders.indexOf(founder)]}`] },
  ],
});
