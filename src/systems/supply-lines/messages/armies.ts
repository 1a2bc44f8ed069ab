import { catalogue } from "../../../kit.ts";

export const counted = catalogue({
  characters: { en: "{count|# character|# characters}", fr: "{count|# personnage|# personnages}" },
  lord: { en: "{count|# lord|# lords}", fr: "{count|# seigneur|# seigneurs}" },
  core: { en: "{count|# core unit|# core units}", fr: "{count|# unité de base|# unités de base}" },
  special: { en: "{count|# special unit|# special units}", fr: "{count|# unité spéciale|# unités spéciales}" },
  rare: { en: "{count|# rare unit|# rare units}", fr: "{count|# unité rare|# unités rares}" },
});

export const upkeep = catalogue({
  base: { en: "any army", fr: "toute armée" },
  size: { en: "{points} points", fr: "{points} points" },
});

export const says = catalogue({
  tooFew: { en: "needs at least {least} (it has {has})", fr: "exige au moins {least} (elle en a {has})" },
  tooMany: { en: "may have at most {most} (it has {has})", fr: "admet au plus {most} (elle en a {has})" },
  illegal: {
    en: "{army}: an army of {points} points {faults}.",
    fr: "{army} : une armée de {points} points {faults}.",
  },
  dissolved: {
    en: "{army} broke up: an army of {points} points {faults}. The reserve was lost.",
    fr: "{army} se {army|disperse|dispersent} : une armée de {points} points {faults}. La réserve est perdue.",
  },
  wipedOut: {
    en: "{army} had no unit left. The reserve was lost.",
    fr: "{army} {army|n'a|n'ont} plus aucune unité. La réserve est perdue.",
  },
  tooStrong: {
    en: "The armies of {player} come to {points} points, and may start with {most} at most (the house rule `army-points`).",
    fr: "Les armées {player:de} totalisent {points} points, pour {most} au plus au départ (règle maison `points-d'armée`).",
  },
  gone: {
    en: "The army `{id}` no longer exists: it was disbanded, dissolved, destroyed or merged. Remove this, or name another.",
    fr: "L'armée `{id}` n'existe plus : elle a été licenciée, dissoute, détruite ou fusionnée. Retirez ceci, ou désignez-en une autre.",
  },
  notTheirs: {
    en: "The army `{id}` belongs to {owner:player}. Name one that belongs to {player}.",
    fr: "L'armée `{id}` appartient {owner:player:à}. Désignez une armée {player:de}.",
  },
  idTaken: {
    en: "This campaign has already had an army `{id}`. Give this one another id; it may keep the same `name`.",
    fr: "Cette campagne a déjà eu une armée `{id}`. Donnez un autre identifiant à celle-ci ; elle peut garder le même `nom`.",
  },
  noSuchUnit: {
    en: "{army} {army|has|have} no unit `{name}`. Write {names:or}.",
    fr: "{army} {army|n'a|n'ont} pas d'unité `{name}`. Écrivez {names:or}.",
  },
  whichUnit: {
    en: "{army} {army|has|have} several units like `{name}`. Write the name exactly: {names:or}.",
    fr: "{army} {army|a|ont} plusieurs unités du nom de `{name}`. Écrivez le nom exact : {names:or}.",
  },
  overdrawn: {
    en: "`{name}` has {points|# point|# points} left, and cannot lose {amount}. Write {points} at most.",
    fr: "Il reste {points|# point|# points} à `{name}`, qui ne peut pas en perdre {amount}. Écrivez {points} au plus.",
  },
  noUnits: {
    en: "An army needs units. To remove it, set its `points` to 0.",
    fr: "Une armée a besoin d'unités. Pour la retirer, fixez ses `points` à 0.",
  },
  mustered: {
    en: "{army} mustered at {hex}, for {player}.",
    fr: "{army} se {army|rassemble|rassemblent} {hex:en}, pour {player}.",
  },
  musteredHeadline: {
    en: "{player} {player|raises|raise} a new army",
    fr: "{player} {player|lève|lèvent} une nouvelle armée",
  },
  vanished: {
    en: "{army} ({player}) vanished from the map at {hex}.",
    fr: "{army} ({player}) {army|disparaît|disparaissent} de la carte {hex:en}.",
  },
  vanishedHeadline: { en: "{army} {army|is|are} no more", fr: "{army} {army|n'est|ne sont} plus" },
});
