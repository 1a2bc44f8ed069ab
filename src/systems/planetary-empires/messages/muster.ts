import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  theWarp: {
    en: "the value of the {assets} of {player}",
    fr: "la valeur des {assets} {player:de}",
  },
  warped: {
    en: "For this battle, the {assets} of {player} were worth {value} each.",
    fr: "Pour cette bataille, les {assets} {player:de} valent {value} l'unité.",
  },
  noWarp: {
    en: "only a faction whose values are dice rolls them, and only for the kinds of installation that it has",
    fr: "seule une faction aux valeurs aléatoires lance ces dés, et seulement pour les installations qu'elle possède",
  },
  noBunkerLead: {
    en: "neither army has the higher score in command bunkers",
    fr: "aucune des deux armées ne l'emporte aux bunkers de commandement",
  },
  unfought: {
    en: "a battle that was not fought has no bonuses",
    fr: "une bataille qui n'a pas été livrée ne donne aucun bonus",
  },
  product: { en: "{score} ({count}×{value})", fr: "{score} ({count}×{value})" },
  lead: {
    en: "{assets}, {high} against {low}, level {level}",
    fr: "{assets}, {high} contre {low}, niveau {level}",
  },
  level: {
    en: "{assets}, {high} against {low}: no advantage.",
    fr: "{assets}, {high} contre {low} : aucun avantage.",
  },
  unrolled: {
    en: "{assets}: no advantage until their value is rolled.",
    fr: "{assets} : aucun avantage tant que leur valeur n'est pas tirée.",
  },
  agreed: { en: "agreed size", fr: "format convenu" },
  underdog: {
    en: "underdog, {hexes|# hex|# hexes} against {theirs}: {fewer} × {each}",
    fr: "compensation, {hexes|# hexagone|# hexagones} contre {theirs} : {fewer} × {each}",
  },
  unspent: { en: "left unspent", fr: "points non dépensés" },
  powered: {
    en: "{lead}: {bonus:signed} to the rolls for deployment, first turn and reserves.",
    fr: "{lead} : {bonus:signed} aux jets de déploiement, de premier tour et de réserves.",
  },
  commanded: {
    en: "{lead}: {dice|# die|# dice}, with a skill for each {least}+.",
    fr: "{lead} : {dice|# dé|# dés}, et une compétence par {least}+.",
  },
  theBunkers: { en: "the command bunkers of {player}", fr: "les bunkers de commandement {player:de}" },
  trained: {
    en: "The command bunkers of {player} gave {skills|# skill|# skills}.",
    fr: "Les bunkers de commandement {player:de} donnent {skills|# compétence|# compétences}.",
  },
  untrained: {
    en: "The command bunkers of {player} gave no skill.",
    fr: "Les bunkers de commandement {player:de} ne donnent aucune compétence.",
  },
  skilled: { en: "{unit}: {skill}.", fr: "{unit} : {skill}." },
  tooManySkills: {
    en: "The bunker dice won {won|# skill|# skills}, and {given|# is|# are} given out.",
    fr: "Les dés de bunker donnent {won|# compétence|# compétences}, et non {given}.",
  },
  skillTwice: {
    en: "No skill is given twice, and {unit} already has “{skill}”.",
    fr: "On ne donne pas deux fois la même compétence, et « {skill} » va déjà {unit:à}.",
  },
  badLender: {
    en: "Troops are lent by another player of the same side, and never by the opponent: {lender:player} cannot lend to {player}.",
    fr: "Les troupes sont prêtées par un autre joueur du même camp, et jamais par l'adversaire : {lender:player} ne {lender|peut|peuvent} rien prêter {player:à}.",
  },
  overspent: {
    en: "{player} may add {most|# point|# points} ({underdog} as underdog, {manufactorum} from manufactorums), not {spent}.",
    fr: "{player} {player|peut|peuvent} ajouter {most|# point|# points} ({underdog} de compensation, {manufactorum} des manufactorums), et non {spent}.",
  },
  overhired: {
    en: "Only the underdog's points pay for mercenaries and lent troops: {player} {player|has|have} {underdog}, not {spent}.",
    fr: "Seuls les points de compensation paient les mercenaires et les troupes prêtées : {player} en {player|a|ont} {underdog}, et non {spent}.",
  },
  reinforced: { en: "Reinforcements: {parts}.", fr: "Renforts : {parts}." },
  own: { en: "{points|# point|# points} of their own troops", fr: "{points|# point|# points} de troupes régulières" },
  mercenaries: { en: "{points|# point|# points} of mercenaries", fr: "{points|# point|# points} de mercenaires" },
  lent: {
    en: "{points|# point|# points} lent by {player}",
    fr: "{points|# point prêté|# points prêtés} par {player}",
  },
  notOnTheDay: {
    en: "the turn that postponed this battle either rolled them already or gave no right to them",
    fr: "le tour où cette bataille a été reportée les a déjà lancés, ou n'y donnait pas droit",
  },
});
