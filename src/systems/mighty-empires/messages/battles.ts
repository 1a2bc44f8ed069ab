import { catalogue, type Wording } from "../../../kit.ts";

export const bonuses = {
  battle: { en: "the battle's points", fr: "les points de la bataille" },
  share: { en: "a share of the team's points", fr: "une part des points de l'équipe" },
  largest: { en: "the largest empire", fr: "le plus grand empire" },
  plague: { en: "plague", fr: "la peste" },
  gold: { en: "gold spent", fr: "l'or dépensé" },
  hiring: { en: "hiring these troops", fr: "la solde de ces troupes" },
  extra: {
    en: "An extra battle: no bonus, empire points or right to conquer.",
    fr: "Bataille supplémentaire : ni bonus, ni points d'empire, ni droit de conquête.",
  },
  winter: {
    en: "A winter battle: events do not count, and only the attacker earns points.",
    fr: "Bataille d'hiver : les événements ne comptent pas, et seul l'attaquant gagne des points.",
  },
  named: { en: "named characters allowed", fr: "personnages spéciaux autorisés" },
  noNamed: { en: "no named characters", fr: "pas de personnages spéciaux" },
  theSize: { en: "the battle's size", fr: "la taille de la bataille" },
  theNamed: { en: "named characters", fr: "les personnages spéciaux" },
  theScenario: { en: "the scenario", fr: "le scénario" },
  theTerrain: { en: "the pieces of terrain", fr: "les éléments de décor" },
  theAssassins: { en: "the assassins", fr: "les assassins" },
  theWounds: { en: "the assassins' wounds", fr: "les blessures des assassins" },
  theAle: { en: "the ale", fr: "la bière" },
  aCharacter: { en: "an enemy character", fr: "un personnage ennemi" },
  loss: { en: "defeat", fr: "défaite" },
  clubScoring: { en: "the club's own scoring", fr: "barème du club" },
} satisfies Record<string, Wording>;

export const SCENARIOS: readonly Wording[] = [
  { en: "Battleline", fr: "Lignes de bataille" },
  { en: "Dawn Attack", fr: "Attaque à l'aube" },
  { en: "Battle for the Pass", fr: "La bataille du col" },
  { en: "Blood and Glory", fr: "Sang et gloire" },
  { en: "Meeting Engagement", fr: "Rencontre fortuite" },
  { en: "The Watchtower", fr: "La tour de guet" },
];

export const ALES: readonly Wording[] = [
  { en: "stupidity", fr: "stupidité" },
  { en: "frenzy", fr: "frénésie" },
  { en: "hatred", fr: "haine" },
  { en: "immune to psychology", fr: "immunité à la psychologie" },
  { en: "stubborn", fr: "tenace" },
  { en: "unbreakable", fr: "indémoralisable" },
];

export const EVENT_EFFECTS = new Map<string, Wording>(
  Object.entries({
    scouts: {
      en: "the enemy sets up first, in full, and this army takes the first turn.",
      fr: "l'ennemi se déploie le premier, en entier, et cette armée a le premier tour.",
    },
    "elite-army": { en: "no limit on special and rare units.", fr: "aucune limite d'unités spéciales et rares." },
    spy: {
      en: "this army is chosen after seeing the enemy's whole list.",
      fr: "cette armée se compose après lecture de toute la liste adverse.",
    },
    assassins: {
      en: "once the enemy has set up, one of their characters may be wounded, with no save.",
      fr: "une fois l'ennemi déployé, l'un de ses personnages peut être blessé, sans sauvegarde.",
    },
    "all-or-nothing": {
      en: "more empire points for winning every battle, and none otherwise.",
      fr: "davantage de points d'empire en gagnant toutes ses batailles, aucun sinon.",
    },
  }),
);

export const BUILDING_EFFECTS = new Map<string, Wording>(
  Object.entries({
    brewery: {
      en: "one unit may drink before the battle, and a die says what the ale does to it.",
      fr: "une unité peut boire avant la bataille, et un dé dit ce que la bière lui fait.",
    },
    "wizard-tower": {
      en: "one common magic item, drawn at random, is free.",
      fr: "un objet magique commun, tiré au hasard, est offert.",
    },
    "orc-idol": { en: "the army may call a second Waaagh!", fr: "l'armée a droit à une seconde Waaagh !" },
  }),
);

export const TROPHIES = catalogue({
  general: { en: "{count|a general|# generals}", fr: "{count|un général|# généraux}" },
  standards: { en: "{count|a standard|# standards}", fr: "{count|un étendard|# étendards}" },
  "battle-standard": {
    en: "{count|a battle standard|# battle standards}",
    fr: "{count|une grande bannière|# grandes bannières}",
  },
});

export const says = catalogue({
  challenged: { en: "{player} challenged {target:player}.", fr: "{player} {player|défie|défient} {target:player}." },
  lapsed: {
    en: "That pulled {player} out of the team against {target:player}, and their own challenge lapsed.",
    fr: "{player} {player|quitte|quittent} donc l'équipe formée contre {target:player}, et {player|son|leur} défi est annulé.",
  },
  alreadyChallenged: {
    en: "{player} may not challenge, having already been challenged by {challengers:player}: challenges go from the smallest empire up.",
    fr: "{player} ne {player|peut|peuvent} pas lancer de défi après en avoir reçu un {challengers:player:de} : les défis vont du plus petit empire au plus grand.",
  },
  barred: {
    en: "{player} may not challenge {target:player}, whose Diplomacy forbids it.",
    fr: "{player} ne {player|peut|peuvent} pas défier {target:player}, dont la Diplomatie l'interdit.",
  },
  steered: {
    en: "Because of a Double Agent, {player} may challenge only {victim:player}.",
    fr: "À cause d'un Agent double, {player} ne {player|peut|peuvent} défier que {victim:player}.",
  },
  implied: {
    en: "With no `challenges`, each attacker is taken to have challenged the first defender. {objection}",
    fr: "Sans `défis`, chaque attaquant est réputé avoir défié le premier défenseur. {objection}",
  },
  unchallenged: {
    en: "No standing challenge that is still to be fought sets {attackers:player} against {defenders:player}, and this is not an extra battle.",
    fr: "Aucun défi encore à livrer n'oppose {attackers:player} {defenders:player:à}, et ce n'est pas une bataille supplémentaire.",
  },
  unfought: {
    en: "The challenge of {player} to {target:player} has no battle. If it was never played, record it with `result: unplayed`.",
    fr: "Le défi {player:de} contre {target:player} n'a pas de bataille. Si elle n'a pas été jouée, notez-la avec `résultat: non jouée`.",
  },
  idle: {
    en: "{player} {player|has|have} no battle this turn, and so no empire points. To silence this, list them under `absent`.",
    fr: "{player} {player|n'a|n'ont} aucune bataille ce tour-ci, donc aucun point d'empire. En cas d'absence, indiquez-le sous `absents`.",
  },
  landless: {
    en: "{player} {player|holds|hold} no hex by then, and so {player|takes|take} no part. Remove this.",
    fr: "{player} ne {player|tient|tiennent} alors plus aucun hexagone, et ne {player|joue|jouent} donc plus. Retirez ceci.",
  },
  size: { en: "{points} points a side", fr: "{points} points par camp" },
  scenario: { en: "scenario: {name}", fr: "scénario : {name}" },
  scenery: { en: "{count|# piece|# pieces} of terrain", fr: "{count|# élément|# éléments} de décor" },
  rolledTerm: { en: "The dice decided: {term}.", fr: "Les dés décident : {term}." },
  pointsAgreed: { en: "`points` already gives the battle's size", fr: "`points` donne déjà la taille de la bataille" },
  noShare: {
    en: "`shares` gives nothing for {player}. Give every member of the team a share, or none.",
    fr: "`parts` ne donne rien pour {player}. Donnez une part à chaque membre de l'équipe, ou à aucun.",
  },
  badShares: {
    en: "The shares of {player} add up to {total}, not to the battle's {points} points.",
    fr: "Les parts {player:de} font {total}, et non les {points} points de la bataille.",
  },
  tooMuchGold: {
    en: "A player may spend at most {most} gold on a battle, and {player} {player|spends|spend} {gold}.",
    fr: "Un joueur dépense au plus {most} pièces d'or par bataille, et {player} en {player|dépense|dépensent} {gold}.",
  },
  noGoldInExtra: {
    en: "No gold may be spent on an extra battle.",
    fr: "On ne dépense pas d'or dans une bataille supplémentaire.",
  },
  noPointsInExtra: {
    en: "An extra battle earns no empire points. Remove `earned`, or give them with a ruling.",
    fr: "Une bataille supplémentaire ne rapporte pas de points d'empire. Retirez `points-d'empire`, ou accordez-les par un arbitrage.",
  },
  noExtraInWinter: {
    en: "Extra battles go under `battles`. Move this one there.",
    fr: "Les batailles supplémentaires vont sous `batailles`. Déplacez-y celle-ci.",
  },
  hired: {
    en: "{player} spent {gold} gold on troops.",
    fr: "{player} {player|dépense|dépensent} {gold|# pièce|# pièces} d'or en troupes.",
  },
  goldReturned: {
    en: "{player} got back the {gold} gold set aside for troops.",
    fr: "{player} {player|récupère|récupèrent} les {gold} pièces d'or prévues pour les troupes.",
  },
  noAssassins: {
    en: "Assassins strike only for a player who picked that event, in summer's challenges, and that does not hold for {player} here.",
    fr: "Les assassins ne frappent que pour qui a choisi cet événement, lors des défis de l'été, ce qui n'est pas le cas {player:de} ici.",
  },
  assassinsFailed: { en: "the assassins failed", fr: "les assassins ont échoué" },
  assassinsMissed: {
    en: "The assassins of {player} failed to reach {victim}.",
    fr: "Les assassins {player:de} manquent {victim}.",
  },
  assassinsStruck: {
    en: "The assassins of {player} dealt {victim} {wounds|# wound|# wounds}.",
    fr: "Les assassins {player:de} infligent {wounds|# blessure|# blessures} {victim:à}.",
  },
  noBrewery: {
    en: "no brewery of {player} serves this battle",
    fr: "aucune brasserie {player:de} ne sert cette bataille",
  },
  drank: {
    en: "A unit of {player} drank deep: {effect}.",
    fr: "Une unité {player:de} vide quelques tonneaux : {effect}.",
  },
  resting: { en: "{name} is resting, and misses this battle.", fr: "{name} se repose, et manque cette bataille." },
  captured: {
    en: "{player} captured {trophies}, for {points} points.",
    fr: "{player} {player|capture|capturent} {trophies}, pour {points} points.",
  },
  victoryFor: { en: "{result} for {player}", fr: "{result} pour {player}" },
  scoreDisagrees: {
    en: "A score of {first} to {second}, captures included, in a battle of {points} points gives another result: {result}.",
    fr: "Un score de {first} à {second}, captures comprises, dans une bataille à {points} points donne un autre résultat : {result}.",
  },
  massacreHeadline: {
    en: "Massacre! {winners:player} {winners|routs|rout} {losers:player}",
    fr: "Massacre ! {winners:player} {winners|écrase|écrasent} {losers:player}",
  },
  looted: {
    en: "{player} carried off {gold} gold from the extra battle.",
    fr: "{player} {player|tire|tirent} {gold|# pièce|# pièces} d'or de la bataille supplémentaire.",
  },
  against: { en: "{result} against {opponents:player}", fr: "{result} contre {opponents:player}" },
  againstInTeam: {
    en: "{result} against {opponents:player}, in a team",
    fr: "{result} contre {opponents:player}, en équipe",
  },
  mean: { en: "the mean of {count} battles, rounded down", fr: "moyenne de {count} batailles, arrondie à l'inférieur" },
  earned: {
    en: "{player} earned {points|# empire point|# empire points}.",
    fr: "{player} {player|gagne|gagnent} {points|# point|# points} d'empire.",
  },
  noWinterWar: {
    en: "Only the undead attack in winter, and {player} {player|is|are} not.",
    fr: "Seuls les morts-vivants attaquent en hiver, et {player} {player|n'en fait|n'en font} pas partie.",
  },
  oneAgainstOne: {
    en: "A winter battle is fought one against one.",
    fr: "Une bataille d'hiver se livre à un contre un.",
  },
  oneWinterBattle: {
    en: "{player} may attack only once a winter.",
    fr: "{player} ne {player|peut|peuvent} attaquer qu'une fois par hiver.",
  },
  ofTurn: { en: "{text}, from turn {turn}", fr: "{text}, bataille du tour {turn}" },
  notYetPlayed: {
    en: "This battle is postponed, so it has nothing to score yet. Write this in the turn that settles it.",
    fr: "Cette bataille est reportée : il n'y a encore rien à compter. Écrivez ceci dans le tour qui la réglera.",
  },
  alreadyMustered: {
    en: "This battle is fought with the armies and terms of turn {turn}. To change them, write this in that turn.",
    fr: "Cette bataille se joue avec les armées et les conditions du tour {turn}. Pour les changer, écrivez ceci dans ce tour-là.",
  },
  otherKind: {
    en: "Turn {turn} postponed another kind of battle. Write it under `battles`, without `extra`.",
    fr: "La bataille reportée au tour {turn} était d'une autre sorte. Écrivez-la sous `batailles`, comme une bataille ordinaire.",
  },
});
