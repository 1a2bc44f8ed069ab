import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  namedHex: { en: "{name} ({hex})", fr: "{name} ({hex})" },
  special: { en: "{site} is a special hex.", fr: "{site} est un hexagone spécial." },
  describedSpecial: { en: "{site} is a special hex. {text}", fr: "{site} est un hexagone spécial. {text}" },
  notSpecial: {
    en: "{hex} is not one of the `specials` of campaign.yaml, so nobody controls it for a turn. Remove this.",
    fr: "{hex} ne figure pas dans les `hexagones-spéciaux` de campaign.yaml : personne n'en prend le contrôle pour un tour. Retirez ceci.",
  },
  noSuchSeat: {
    en: "This die is a place in campaign order, and there {players|is # player|are # players}. Roll it again, or write the player's id.",
    fr: "Ce dé désigne un rang dans l'ordre de la campagne, qui compte {players|# joueur|# joueurs}. Relancez-le, ou écrivez l'identifiant du joueur.",
  },
  theControl: { en: "the control of {site}", fr: "le contrôle {site:de}" },
  controlled: {
    en: "{player} controlled {site} for the turn.",
    fr: "{player} {player|contrôle|contrôlent} {site} pour ce tour.",
  },
  theInitiative: { en: "the initiative", fr: "l'initiative" },
  loneLandless: {
    en: "a player with no hex goes last, and rolls only against another who has none",
    fr: "un joueur sans hexagone joue en dernier, et ne lance le dé que contre un autre joueur sans hexagone",
  },
  first: { en: "{player} took the initiative.", fr: "{player} {player|prend|prennent} l'initiative." },
  next: { en: "Then came {player}.", fr: "{player|Vient|Viennent} ensuite {player}." },
  landless: {
    en: "Then, holding no hex, came {player}.",
    fr: "{player|Vient|Viennent} ensuite, sans aucun hexagone, {player}.",
  },
});
