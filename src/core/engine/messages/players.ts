import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  alreadyPlays: {
    en: "There is already a player `{id}`. Give this one another id.",
    fr: "Il existe déjà un joueur `{id}`. Donnez un autre identifiant à celui-ci.",
  },
  tooMany: { en: "A campaign can have at most {most} players.", fr: "Une campagne compte au plus {most} joueurs." },
  taken: {
    en: "{hex} already belongs to {player}. A hex has one owner, and is listed once.",
    fr: "{hex} appartient déjà {player:à}. Un hexagone n'a qu'un propriétaire, et ne figure qu'une fois.",
  },
  notPlaying: {
    en: "{player} {player|is|are} not in the campaign as this turn starts, and so cannot leave it.",
    fr: "{player} ne {player|participe|participent} pas à la campagne au début de ce tour : impossible de la quitter.",
  },
  joins: { en: "{player} joined the campaign.", fr: "{player} {player|rejoint|rejoignent} la campagne." },
  joinsHeadline: { en: "A new banner: {player}", fr: "Une nouvelle bannière : {player}" },
  leaves: { en: "{player} left the campaign.", fr: "{player} {player|quitte|quittent} la campagne." },
  leavesHeadline: {
    en: "{player} {player|quits|quit} the field",
    fr: "{player} {player|se retire|se retirent}",
  },
  inherits: {
    en: "The lands of {player} passed to {heir:player}.",
    fr: "Les terres {player:de} passent {heir:player:à}.",
  },
  absent: {
    en: "{player} {player|was|were} away this turn, and any dice left unrolled were waived.",
    fr: "En l'absence {player:de} ce tour-ci, les dés non lancés sont restés sans effet.",
  },
  takesLead: {
    en: "{player} {player|takes|take} the lead",
    fr: "{player} {player|prend|prennent} la tête",
  },
});
