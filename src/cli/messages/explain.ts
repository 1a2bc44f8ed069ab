import { percentOf } from "../../core/language/formats.ts";
import { catalogue, type Phrase } from "../../core/language/phrase.ts";

export const says = catalogue({
  whom: {
    en: "Name a player ({players:or}) or a hex.",
    fr: "Indiquez un joueur ({players:or}) ou un hexagone.",
  },
  aFigure: { en: "something that can be explained here", fr: "une valeur qui puisse être expliquée ici" },
  atTheEnd: { en: "{name}, at the end of turn {number}", fr: "{name}, à la fin du tour {number}" },
  soFar: { en: "{name}, so far in turn {number}", fr: "{name}, à ce point du tour {number}" },
  atTheStart: { en: "{name}, at the setup", fr: "{name}, à la mise en place" },
  figure: { en: "{figure}: {value}", fr: "{figure} : {value}" },
  turn: { en: "Turn {number}", fr: "Tour {number}" },
  setup: { en: "Setup", fr: "Départ" },
  before: { en: "Brought forward", fr: "Report" },
  yields: { en: "Yields", fr: "Rapporte" },
  costFor: { en: "For {player}", fr: "Pour {player}" },
  secret: { en: "secret", fr: "secret" },
  dice: { en: "dice: {dice:commas}", fr: "dés : {dice:commas}" },
  odds: { en: "{percent}% chance", fr: "{percent} % de chances" },
  more: {
    en: "For the whole history of one figure, add its name: {figures:or}.",
    fr: "Pour tout l'historique d'une valeur, ajoutez son nom : {figures:or}.",
  },
});

export const oddsOf = (odds: number): Phrase => says.odds({ percent: percentOf(odds) });
