import { catalogue } from "../../core/language/phrase.ts";

export const STANDINGS = catalogue({
  realm: { en: "Player", fr: "Camp" },
  up: { en: "Up {count|# place|# places}", fr: "Gagne {count|# place|# places}" },
  down: { en: "Down {count|# place|# places}", fr: "Perd {count|# place|# places}" },
  lead: {
    en: "Follow any figure to the events that made it.",
    fr: "Chaque chiffre mène aux événements qui l'expliquent.",
  },
  full: { en: "Charts, records and luck", fr: "Courbes, duels et chance" },
  overTime: { en: "Turn by turn", fr: "Au fil des tours" },
  chart: { en: "{figure}, turn by turn", fr: "{figure}, tour par tour" },
  headToHead: { en: "Head to head", fr: "Face-à-face" },
  headToHeadKey: {
    en: "Read along a row: battles won, drawn and lost against each rival.",
    fr: "Chaque ligne donne les victoires, les nuls et les défaites contre chaque rival.",
  },
  form: { en: "Form and streaks", fr: "Forme et séries" },
  latest: { en: "Latest battles", fr: "Dernières batailles" },
  streak: { en: "Current run", fr: "Série en cours" },
  best: { en: "Most wins in a row", fr: "Record de victoires d'affilée" },
  won: { en: "{count|# win|# wins}", fr: "{count|# victoire|# victoires}" },
  drawn: { en: "{count|# draw|# draws}", fr: "{count|# nul|# nuls}" },
  lost: { en: "{count|# defeat|# defeats}", fr: "{count|# défaite|# défaites}" },
  luck: { en: "The favour of the dice", fr: "La faveur des dés" },
  luckKey: {
    en: "Pips rolled for or against each player, compared with what fair dice give on average. Rolls on a table, neither good nor bad, do not count.",
    fr: "Les points gagnés ou perdus aux dés par rapport à la moyenne de dés équilibrés. Les jets sur une table, ni bons ni mauvais, ne comptent pas.",
  },
  pips: { en: "{pips:signed} over {dice|# die|# dice}", fr: "{pips:signed} sur {dice|# dé|# dés}" },
  blessed: { en: "Blessed", fr: "Chance insolente" },
  lucky: { en: "Lucky", fr: "En veine" },
  even: { en: "As expected", fr: "Dans la moyenne" },
  unlucky: { en: "Unlucky", fr: "En déveine" },
  cursed: { en: "Cursed", fr: "Poisse noire" },
});
