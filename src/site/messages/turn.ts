import { catalogue, type Phrase } from "../../core/language/phrase.ts";

export const TURN = catalogue({
  setup: { en: "The setup", fr: "La mise en place" },
  turn: { en: "Turn {number}", fr: "Tour {number}" },
  titled: { en: "{name}: {title}", fr: "{name} : {title}" },
  span: { en: "Turns {from} to {to}", fr: "Tours {from} à {to}" },
  draft: { en: "Draft: this turn is not published", fr: "Brouillon : ce tour n'est pas publié" },
  corrected: { en: "Corrected", fr: "Corrigé" },
  wasCorrected: {
    en: "This turn was corrected after it was published.",
    fr: "Ce tour a été corrigé après sa publication.",
  },
  open: { en: "Still being played", fr: "Tour en cours" },
  deadline: { en: "Deadline: {date}", fr: "Date limite : {date}" },
  awaited: { en: "Awaited", fr: "En attente" },
  events: { en: "Events", fr: "Événements" },
  battles: { en: "Battles", fr: "Batailles" },
  postponed: { en: "Still to be played", fr: "Batailles en retard" },
  battleCount: { en: "{count|# battle|# battles}", fr: "{count|# bataille|# batailles}" },
  log: { en: "As it happened", fr: "Le fil des événements" },
  allTurns: { en: "All turns", fr: "Tous les tours" },
  byMachine: { en: "Rolled by the machine", fr: "Jet fait par la machine" },
  odds: { en: "{percent}% chance", fr: "{percent} % de chances" },

  points: { en: "{points|# point|# points}", fr: "{points|# point|# points}" },

  attack: { en: "Attacking", fr: "En attaque" },
  side: { en: "Side {number}", fr: "Camp {number}" },
  defence: { en: "Defending", fr: "En défense" },
  victor: { en: "Victor", fr: "Vainqueur" },
  standIn: { en: "Led on the day by {name}", fr: "Armée menée ce jour-là par {name}" },
  spoils: { en: "Dice, deeds and spoils", fr: "Dés, exploits et butin" },
  field: { en: "The field", fr: "Le champ de bataille" },
  report: { en: "Battle report", fr: "Rapport de bataille" },
  readReport: { en: "Read the report", fr: "Lire le rapport" },
  toldBy: { en: "As told by {name}", fr: "Raconté par {name}" },
});

export const DEPARTURE = catalogue({
  ruling: { en: "Ruling", fr: "Arbitrage" },
  allowed: { en: "Kept", fr: "Maintenu" },
  waived: { en: "Not rolled", fr: "Jet non fait" },
  absent: { en: "Absent", fr: "Absence" },
  note: { en: "Note", fr: "Note" },
  "house-rule": { en: "House rule", fr: "Règle maison" },
});

export const RUMOUR = catalogue({
  lead: { en: "What is said, and what was true.", fr: "Ce qui se dit, et ce qu'il en était." },
  none: { en: "No rumour is abroad yet.", fr: "Aucune rumeur ne court encore." },
  all: { en: "All the rumours", fr: "Toutes les rumeurs" },
  revealed: { en: "The truth comes out", fr: "La vérité éclate" },
  true: { en: "True", fr: "Vrai" },
  false: { en: "False", fr: "Faux" },
  inTruth: { en: "In truth", fr: "En vérité" },
  plantedBy: { en: "Planted by {player}.", fr: "Rumeur lancée par {player}." },
  aboutPlayer: { en: "About {player}", fr: "À propos {player:de}" },
  aboutHex: { en: "About {hex}", fr: "À propos {hex:de}" },
  heardBy: { en: "Told in confidence to {player}", fr: "Confiée en secret {player:à}" },
});

export const turnName = (number: number): Phrase => (number === 0 ? TURN.setup() : TURN.turn({ number }));

/** "Turn 3: The long winter", or "Turn 3" if it has no title. */
export const turnTitle = ({ number, title }: { number: number; title?: string | undefined }): Phrase =>
  title ? TURN.titled({ name: turnName(number), title }) : turnName(number);

export const spanName = ({ from, to }: { from: number; to: number }): Phrase =>
  from === to ? turnName(to) : TURN.span({ from, to });
