import { catalogue, type Wording } from "../../../kit.ts";

export const DEEDS = catalogue({
  kills: {
    en: "{count|# great foe|# great foes} slain",
    fr: "{count|# ennemi de marque tué|# ennemis de marque tués}",
  },
  duels: { en: "{count|# duel|# duels} won", fr: "{count|# défi gagné|# défis gagnés}" },
  irresistible: {
    en: "{count|# irresistible spell|# irresistible spells}",
    fr: "{count|# sort irrésistible|# sorts irrésistibles}",
  },
  unscathed: { en: "not a scratch", fr: "pas une égratignure" },
  miscasts: {
    en: "{count|# spell|# spells} failed on a natural 1 or 2",
    fr: "{count|# échec|# échecs} de lancement sur un 1 ou un 2 naturel",
  },
  "fled-charge": { en: "a flight from a charge", fr: "une fuite devant une charge" },
  "fled-table": { en: "a flight from the field", fr: "une fuite hors du champ de bataille" },
  fallen: { en: "a fall in battle", fr: "une chute au combat" },
});

export const ABILITY_EFFECTS = {
  "killer-reputation": {
    en: "Enemies know the name: the character causes fear.",
    fr: "Son nom le précède : le personnage provoque la peur.",
  },
  "master-of-magic": {
    en: "+1 to cast every spell of one lore, chosen once and for all.",
    fr: "+1 pour lancer tous les sorts d'un domaine, choisi une fois pour toutes.",
  },
  "seasoned-warrior": {
    en: "In each game, one miss and one failure to wound may each be rolled again, and the second die stands.",
    fr: "À chaque partie, un échec pour toucher et un échec pour blesser se rejouent ; le second dé est définitif.",
  },
  "master-strategist": {
    en: "As general, lets the player roll again for table edge and for first turn.",
    fr: "Comme général, permet de rejouer le dé du bord de table et celui du premier tour.",
  },
  "lightning-reflexes": { en: "A ward save of 5+.", fr: "Une sauvegarde invulnérable à 5+." },
  marksman: {
    en: "Shoots once for each Attack, all at one target, but not with a repeating weapon.",
    fr: "Autant de tirs que d'Attaques, tous sur une même cible, sauf avec une arme à répétition.",
  },
  indomitable: { en: "Never takes a panic test.", fr: "Ne fait jamais de test de panique." },
  "weapon-master": {
    en: "One common hand weapon and one common missile weapon are free, whatever the army list allows; so are armour and a shield, except for a wizard.",
    fr: "Une arme de mêlée et une arme de tir communes sont offertes, quoi qu'en dise la liste d'armée ; de même une armure et un bouclier, sauf pour un sorcier.",
  },
  cunning: {
    en: "On foot only. The character becomes a scout.",
    fr: "À pied seulement. Le personnage devient éclaireur.",
  },
  climber: {
    en: "Crosses walls, cliffs, rocks, scrub, woods and undefended obstacles as open ground, but may not stop in impassable terrain.",
    fr: "Murs, falaises, rochers, fourrés, bois et obstacles sans défenseur ne le ralentissent pas, mais il ne peut pas s'arrêter en terrain infranchissable.",
  },
  beastmaster: {
    en: "Friendly monsters within 6 inches may use the character's Leadership.",
    fr: "Les monstres alliés à 6 pas ou moins profitent de son Commandement.",
  },
  "boundless-power": {
    en: "One free power die on every spell, bound spells aside. It counts towards irresistible force; on a miscast, roll twice and the opponent picks.",
    fr: "Un dé de pouvoir offert à chaque sort, hors objets de sort. Il compte pour le pouvoir irrésistible ; en cas de fiasco, lancez deux fois, et l'adversaire choisit.",
  },
  duellist: {
    en: "In a duel, may strike last either to parry (one Attack fewer, and the foe is at −1 to hit) or to make every attack poisoned, at the character's own Strength.",
    fr: "En défi, peut frapper en dernier, soit pour parer (une Attaque de moins, et −1 à l'ennemi pour toucher), soit pour empoisonner toutes ses attaques, à sa Force de base.",
  },
  "fearless-warrior": {
    en: "In a duel, may either gain D3 Attacks while the foe has +1 to hit and to wound, or vow beforehand to strike even if slain, giving the foe an extra Attack if the character lives.",
    fr: "En défi, peut soit gagner 1D3 Attaques en laissant à l'ennemi +1 pour toucher et blesser, soit jurer d'avance de frapper même mort, au prix d'une Attaque de plus pour l'ennemi s'il survit.",
  },
} satisfies Record<string, Wording>;

export const says = catalogue({
  isDead: {
    en: "{name} died in turn {number}, and takes no further part. Remove this.",
    fr: "{name} a péri au tour {number}, et ne joue plus. Retirez ceci.",
  },
  isResting: {
    en: "{name} is resting, with {misses|# battle|# battles} still to miss.",
    fr: "{name} se repose, et doit encore manquer {misses|# bataille|# batailles}.",
  },
  notTheirBattle: {
    en: "{name} serves {player}, who {player|is|are} not in this battle.",
    fr: "{name} sert {player}, qui ne {player|prend|prennent} pas part à cette bataille.",
  },
  neverPlayed: {
    en: "This is ignored, because the battle was never played.",
    fr: "Ceci est ignoré, car la bataille n'a pas été jouée.",
  },
  tookPart: { en: "{name} took the field for {player}.", fr: "{name} combat pour {player}." },
  fought: {
    en: "{name} fought for {player}, and now has {points|# point|# points}. The day's record: {deeds}.",
    fr: "{name} combat pour {player}, et compte désormais {points|# point|# points}. Son bilan : {deeds}.",
  },
  theInjury: { en: "the injury of {name}", fr: "la blessure {name:de}" },
  theDie: { en: "the die", fr: "le dé" },
  sideWon: { en: "on the winning side", fr: "dans le camp vainqueur" },
  dead: {
    en: "{name}, of {player}, died of those wounds.",
    fr: "{name}, au service {player:de}, succombe à ses blessures.",
  },
  serious: {
    en: "{name} was seriously wounded, and will miss {misses|# battle|# battles}.",
    fr: "{name} reçoit une blessure grave, et manquera {misses|# bataille|# batailles}.",
  },
  light: {
    en: "{name} will mend slowly, and miss {misses|# battle|# battles}.",
    fr: "{name} guérit lentement, et manquera {misses|# bataille|# batailles}.",
  },
  fit: { en: "{name} was soon up again, and fit to fight.", fr: "{name} se relève vite, et pourra combattre." },
  deathHeadline: { en: "{name} is dead", fr: "Mort {name:de}" },
  scar: { en: "Turn {number}: {what}.", fr: "Tour {number} : {what}." },
  seriousScar: { en: "seriously wounded", fr: "blessure grave" },
  lightScar: { en: "struck down, and slow to mend", fr: "hors de combat, guérison lente" },
  fitScar: { en: "struck down, and soon up again", fr: "hors de combat, guérison complète" },
  notKilled: { en: "{name} is not marked `killed`", fr: "{name} ne porte pas la mention `tué`" },
  notToBeHealed: {
    en: "{name} brought no serious wound to this battle, or fell in it",
    fr: "{name} n'avait pas de blessure grave avant cette bataille, ou y a été mis hors de combat",
  },
  noHealer: {
    en: "{player} {player|has|have} no living wizard or runesmith",
    fr: "{player} {player|n'a|n'ont} ni sorcier ni maître des runes en vie",
  },
  theHealing: { en: "the healing of {name}", fr: "la guérison {name:de}" },
  healed: { en: "The old wound of {name} was healed.", fr: "La vieille blessure {name:de} se referme." },
  notHealed: { en: "The healers could do nothing for {name}.", fr: "Les guérisseurs ne peuvent rien pour {name}." },
  twoEnds: {
    en: "{name} cannot end one battle both `{first}` and `{second}`.",
    fr: "{name} ne peut pas finir une même bataille à la fois `{first}` et `{second}`.",
  },
  sameDeed: {
    en: "`miscasts` is another name for `failed-casts`, which alone is counted here. Remove one of them.",
    fr: "`fiascos` est un autre nom de `sorts-ratés`, qui seul compte ici. Retirez l'un des deux.",
  },
  theAdvance: { en: "the advance of {name}", fr: "l'avancement {name:de}" },
  tooGreen: {
    en: "An advance costs {cost} character points. {name} has {points}.",
    fr: "Un avancement coûte {cost} points de personnage. {name} en a {points}.",
  },
  advanced: {
    en: "{name}, of {player}, spent {cost} points on an advance.",
    fr: "{name}, au service {player:de}, dépense {cost} points pour progresser.",
  },
  noSecondDie: { en: "this advance needs no second die", fr: "cet avancement ne demande pas de second dé" },
  strayKey: {
    en: "`{key}` is ignored: the roll gives another kind of advance.",
    fr: "`{key}` est ignoré : le jet donne un autre genre d'avancement.",
  },
  skillOnly: {
    en: "This advance raises WS or BS. Choose one of the two.",
    fr: "Cet avancement augmente la CC ou la CT. Choisissez l'une des deux.",
  },
  improved: { en: "{name} gained +1 {characteristic}.", fr: "{name} gagne +1 en {characteristic}." },
  wasted: {
    en: "The {characteristic} of {name} could rise no further.",
    fr: "{name} ne peut plus progresser en {characteristic}.",
  },
  foundItem: {
    en: "{name} came by a magic item of up to {worth} points: {item}.",
    fr: "{name} obtient un objet magique d'au plus {worth} points : {item}.",
  },
  foundAnItem: {
    en: "{name} came by a magic item of up to {worth} points.",
    fr: "{name} obtient un objet magique d'au plus {worth} points.",
  },
  learnt: { en: "{name} gained the ability {ability}.", fr: "{name} acquiert la capacité {ability}." },
  hasAbility: { en: "{name} already has {ability}.", fr: "{name} possède déjà la capacité {ability}." },
  forWizards: {
    en: "{ability} is for wizards, and {name} is not one.",
    fr: "La capacité {ability} est réservée aux sorciers, dont {name} ne fait pas partie.",
  },
  forScouts: {
    en: "{ability} is for scouts, and {name} is not one.",
    fr: "La capacité {ability} est réservée aux éclaireurs, dont {name} ne fait pas partie.",
  },
  onFoot: {
    en: "{ability} is for characters on foot, and {name} is mounted.",
    fr: "La capacité {ability} est réservée aux personnages à pied, et {name} a une monture.",
  },
  diedIn: { en: "Died in turn {number}.", fr: "A péri au tour {number}." },
  isFit: { en: "Fit to fight", fr: "En état de combattre" },
  isMending: { en: "Mending", fr: "En convalescence" },
  isWounded: { en: "Carries a serious wound", fr: "Porte une blessure grave" },
  condition: {
    en: "{health}, with {points|# character point|# character points}.",
    fr: "{health}, avec {points|# point|# points} de personnage.",
  },
  conditionResting: {
    en: "{health}, with {misses|# battle|# battles} still to miss and {points|# character point|# character points}.",
    fr: "{health}, avec encore {misses|# bataille|# batailles} à manquer et {points|# point|# points} de personnage.",
  },
  anItem: { en: "A magic item", fr: "Un objet magique" },
  itemWorth: {
    en: "Worth up to {worth} points, on top of the character's allowance.",
    fr: "D'une valeur maximale de {worth} points, en plus de la limite du personnage.",
  },
  notYetPlayed: {
    en: "This battle is postponed, so nobody has done anything yet. Write their deeds in the turn that settles it.",
    fr: "Cette bataille est reportée : personne n'y a encore rien fait. Écrivez leurs exploits dans le tour qui la réglera.",
  },
  wasNotFit: {
    en: "{name} could not take the field in turn {turn}, whose armies fight this battle.",
    fr: "{name} ne pouvait pas combattre au tour {turn}, dont les armées livrent cette bataille.",
  },
  diedSince: {
    en: "{name} has died since this battle was postponed, and neither gains nor suffers by it.",
    fr: "{name} a péri depuis le report de cette bataille, qui ne change plus rien à son sort.",
  },
});
