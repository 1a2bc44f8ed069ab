import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  sameSide: {
    en: "{player} and {target:player} both belong to {forces}, who never fight each other.",
    fr: "{player} et {target:player} appartiennent {forces:à}, qui ne se combattent jamais entre elles.",
  },
  specialTarget: {
    en: "{hex} is a special hex, which is never attacked.",
    fr: "{hex} est un hexagone spécial, qu'on n'attaque jamais.",
  },
  notTheirs: {
    en: "An attack is on one of the defender's hexes, and {hex} does not belong to {target:player}.",
    fr: "Une attaque vise un hexagone du défenseur, et {hex} n'appartient pas {target:player:à}.",
  },
  oneAttack: {
    en: "Each player attacks once a turn, and {player} already {player|has|have}.",
    fr: "Chaque joueur n'attaque qu'une fois par tour, et {player} l'{player|a|ont} déjà fait.",
  },
  pinned: {
    en: "{player} may not attack, having been attacked first by {by:player}, higher in the initiative.",
    fr: "{player} ne {player|peut|peuvent} plus attaquer après l'attaque {by:player:de}, dont l'initiative est meilleure.",
  },
  idle: {
    en: "Everyone should have a battle, and {player} {player|has|have} none. Add it, or list the player under `absent`.",
    fr: "Chaque joueur doit livrer une bataille, et {player} n'en {player|a|ont} aucune. Ajoutez-la, ou inscrivez le joueur sous `absents`.",
  },
  attacked: {
    en: "{player} attacked {target:player} at {hex}.",
    fr: "{player} {player|attaque|attaquent} {target:player} {hex:en}.",
  },
  battleFor: { en: "The battle for {site}", fr: "La bataille pour {site}" },
  ground: { en: "The ground: {features}.", fr: "Le champ de bataille : {features}." },
  stakes: {
    en: "If the attack succeeds, the capture will need {prospect}.",
    fr: "Si l'attaque réussit, la conquête demandera {prospect}.",
  },
  heldHeadline: {
    en: "{player} {player|holds|hold} {site} against {loser:player}",
    fr: "{player} {player|tient|tiennent} {site} face {loser:player:à}",
  },
  tooEarly: {
    en: "The apocalypse closes a quadrant, and nobody has won this one yet.",
    fr: "L'apocalypse clôt un quadrant, et personne n'a encore remporté celui-ci.",
  },
  stillOpen: {
    en: "The apocalypse follows the victory, which an open turn cannot bring. Remove `status: open`, or add `apocalypse` later.",
    fr: "L'apocalypse suit la victoire, qu'un tour en cours ne peut pas donner. Retirez `statut: en cours`, ou ajoutez `apocalypse` plus tard.",
  },
  whichSide: {
    en: "Which side won the apocalypse? Write `winner: order` or `winner: disorder`, or else `result: draw`.",
    fr: "Quel camp a gagné l'apocalypse ? Écrivez `vainqueur: ordre` ou `vainqueur: désordre`, ou sinon `résultat: match nul`.",
  },
  emptySide: {
    en: "The apocalypse sets order against disorder, and {forces} have no player. Remove it.",
    fr: "L'apocalypse oppose l'ordre au désordre, et {forces} n'ont aucun joueur. Retirez-la.",
  },
  lastBattle: {
    en: "Order against disorder, in the battle that closes the quadrant. It moves no flag.",
    fr: "L'ordre contre le désordre, dans la bataille qui clôt le quadrant. Elle ne déplace aucun drapeau.",
  },
  apocalypseHeadline: { en: "{forces} win the apocalypse", fr: "{forces} remportent l'apocalypse" },
  alreadyAgreed: {
    en: "This battle is fought for the points agreed in turn {turn}. To change them, write this in that turn.",
    fr: "Cette bataille se joue aux points convenus au tour {turn}. Pour les changer, écrivez ceci dans ce tour-là.",
  },
});
