import { words } from "../../engine/messages/words.ts";
import { catalogue, type Wording } from "../../language/phrase.ts";

/** The keys that every state has. A rule system's labels word its own. */
export const HEADINGS = {
  players: { en: "players", fr: "joueurs" },
  battles: { en: "battles", fr: "batailles" },
  winners: { en: "winners", fr: "vainqueurs" },
  hexes: words.hexes,
  terrain: words.terrain,
  owner: words.owner,
  buildings: words.buildings,
} satisfies Record<string, Wording>;

export const says = catalogue({
  title: { en: "{title}, at the end of turn {number}", fr: "{title}, à la fin du tour {number}" },
  open: { en: "{title}, in turn {number}, which is still open", fr: "{title}, au tour {number}, encore en cours" },
  order: { en: "Playing order: {order}", fr: "Ordre de jeu : {order}" },
  winners: { en: "Won by: {winners}", fr: "Victoire : {winners}" },
});
