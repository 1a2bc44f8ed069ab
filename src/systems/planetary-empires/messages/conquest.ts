import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  noWinner: {
    en: "Only a win allows a capture, and nobody won this battle. Remove `capture`, or write the `winner`.",
    fr: "Seule une victoire permet une conquête, et personne n'a gagné cette bataille. Retirez `capturer`, ou indiquez le `vainqueur`.",
  },
  otherHex: {
    en: "An attacker can capture only the hex fought over, {hex}.",
    fr: "Un attaquant ne peut conquérir que l'hexagone de la bataille, {hex}.",
  },
  notTheAttackers: {
    en: "A winning defender tries a hex that the attacker held before any capture, and {hex} did not belong to {loser:player}.",
    fr: "Un défenseur vainqueur vise un hexagone que l'attaquant tenait avant toute conquête, et {hex} n'appartenait pas {loser:player:à}.",
  },
  nothingToTake: {
    en: "{loser:player} {loser|holds|hold} no hex, so there is nothing to capture. Remove `capture`.",
    fr: "{loser:player} ne {loser|tient|tiennent} aucun hexagone : il n'y a rien à conquérir. Retirez `capturer`.",
  },
  neverCaptured: {
    en: "{hex} is a special hex, which is never captured. Choose another, or remove `capture`.",
    fr: "{hex} est un hexagone spécial, qu'on ne conquiert jamais. Choisissez un autre hexagone, ou retirez `capturer`.",
  },
  alreadyTheirs: {
    en: "{hex} already belongs to {player}. Choose another hex, or remove `capture`.",
    fr: "{hex} appartient déjà {player:à}. Choisissez un autre hexagone, ou retirez `capturer`.",
  },
  theTarget: { en: "the hex to take from {loser:player}", fr: "l'hexagone à prendre {loser:player:à}" },
  aCapture: { en: "a capture from {loser:player}", fr: "une conquête aux dépens {loser:player:de}" },
  theCapture: { en: "the capture of {hex}", fr: "la conquête {hex:de}" },
  theShield: { en: "the shield over {hex}", fr: "le champ de force qui couvre {hex}" },
  heldUp: {
    en: "the battles and captures that come before the try for {hex}",
    fr: "ce qui précède la tentative sur {hex}",
  },
  noShieldDie: {
    en: "no shield whose value is rolled covers this hex",
    fr: "aucun champ de force à valeur aléatoire ne couvre cet hexagone",
  },
  unrolled: { en: "nobody rolled for the capture", fr: "personne n'a lancé les dés de conquête" },
  hasLapsed: {
    en: "the hex had already changed hands, so the try lapsed",
    fr: "l'hexagone avait déjà changé de mains, et la tentative est caduque",
  },
  lapsed: {
    en: "{player} came too late for {hex}, which {loser:player} had already lost.",
    fr: "{player} {player|arrive|arrivent} trop tard {hex:en}, qui n'appartient déjà plus {loser:player:à}.",
  },
  touching: { en: "a neighbouring hex", fr: "hexagone adjacent" },
  spaceport: { en: "within reach of a spaceport", fr: "à portée de spatioport" },
  distant: { en: "a distant hex", fr: "hexagone éloigné" },
  rolled: { en: "rolled on {dice}", fr: "jet de {dice}" },
  moral: { en: "only a moral victory", fr: "simple victoire morale" },
  shield: { en: "shield generator on the hex", fr: "générateur de champ de force sur l'hexagone" },
  "shield-nearby": { en: "shield generator next door, on {hex}", fr: "générateur de champ de force voisin, {hex:en}" },
  earlierTries: {
    en: "{tries|# earlier try|# earlier tries} this turn",
    fr: "{tries|# tentative précédente|# tentatives précédentes} ce tour-ci",
  },
  captured: {
    en: "{player} captured {hex} from {loser:player}, scoring {score} where {needed} was needed ({reach}).",
    fr: "{player} {player|prend|prennent} {hex} {loser:player:à} : {score} pour un seuil de {needed} ({reach}).",
  },
  settled: {
    en: "{player} captured {hex}, scoring {score} where {needed} was needed ({reach}).",
    fr: "{player} {player|prend|prennent} {hex} : {score} pour un seuil de {needed} ({reach}).",
  },
  repulsed: {
    en: "{player} failed to capture {hex}, scoring {score} where {needed} was needed ({reach}).",
    fr: "{player} {player|échoue|échouent} devant {hex} : {score} pour un seuil de {needed} ({reach}).",
  },
  dispossessed: {
    en: "{player} had no hex left, and fought on from hiding.",
    fr: "{player} n'{player|a|ont} plus aucun hexagone, mais la lutte continue.",
  },
  takenHeadline: { en: "{player} {player|takes|take} {site}", fr: "{player} {player|s'empare|s'emparent} {site:de}" },
  prizeHeadline: {
    en: "{player} {player|seizes|seize} the {prize} at {site}",
    fr: "{player} {player|enlève|enlèvent} {site} ({prize})",
  },
  longShotHeadline: {
    en: "{player} {player|takes|take} {site} against the odds",
    fr: "Contre toute attente, {player} {player|prend|prennent} {site}",
  },
  returnHeadline: {
    en: "{player} {player|is|are} back on the map, at {site}",
    fr: "{player} {player|reprend|reprennent} pied {site:en}",
  },
  repulsedHeadline: {
    en: "{player} {player|wins|win} the battle but not {site}",
    fr: "{player} {player|gagne|gagnent} la bataille, mais pas {site}",
  },
  dispossessedHeadline: {
    en: "The last flag of {player} falls",
    fr: "Le dernier drapeau {player:de} tombe",
  },
  cover: { en: "Under the shields of {player}", fr: "Sous les champs de force {player:de}" },
  need: { en: "{needed}+ on {dice}", fr: "{needed}+ sur {dice}" },
  hinderedNeed: { en: "{needed}+ on {dice}, with {penalties}", fr: "{needed}+ sur {dice}, avec {penalties}" },
  prospect: { en: "{need}: {percent}% likely", fr: "{need} : {percent} % de chances" },
  penalty: { en: "−{amount} ({text})", fr: "−{amount} ({text})" },
  changedHands: {
    en: "{hex} has changed hands since the battle was postponed, so there is nothing for {player} to capture.",
    fr: "{hex} a changé de mains depuis le report de la bataille : il n'y a plus rien à capturer pour {player}.",
  },
});
