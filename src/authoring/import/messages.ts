import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  mapHeading: {
    en: "Imported from {file} ({program}): {count|# hex|# hexes}.\nEach terrain of the legend is a guess: correct it there, and the whole map follows.\nThese rules have {terrains}.",
    fr: "Carte importée de {file} ({program}) : {count|# hexagone|# hexagones}.\nChaque terrain de la légende est une supposition : corrigez-le là, et toute la carte suit.\nCes règles connaissent {terrains}.",
  },
  guessed: {
    en: "guessed from {name}, {count|# hex|# hexes}",
    fr: "déduit de {name}, {count|# hexagone|# hexagones}",
  },
  doubtful: {
    en: "TO CHECK, one reading of {name}, {count|# hex|# hexes}",
    fr: "À VÉRIFIER, une lecture possible de {name}, {count|# hexagone|# hexagones}",
  },
  unguessed: {
    en: "TO CHECK, no guess for {name}, {count|# hex|# hexes}",
    fr: "À VÉRIFIER, aucun indice pour {name}, {count|# hexagone|# hexagones}",
  },
  river: { en: "River", fr: "Rivière" },
  rosterHeading: {
    en: "Imported from {file}: {points|# point|# points}. Paste it under a player's `armies:`, indented further than that key.",
    fr: "Armée importée de {file} : {points|# point|# points}. Collez-la sous la clé `armées:` d'un joueur, plus en retrait qu'elle.",
  },

  damaged: {
    en: "This file is damaged: it stops being valid {format} here. Save or export it again.",
    fr: "Ce fichier est endommagé : il cesse ici d'être du {format} valide. Enregistrez-le ou exportez-le à nouveau.",
  },
  entities: {
    en: "This file declares XML entities, which no map or roster needs and which are never expanded. Save or export it again.",
    fr: "Ce fichier déclare des entités XML, inutiles à une carte ou à une liste d'armée, et jamais développées. Enregistrez-le ou exportez-le à nouveau.",
  },
  notANumber: {
    en: "`{name}` should be a number, and is `{typed}`. Save or export the file again.",
    fr: "`{name}` devrait être un nombre, et vaut `{typed}`. Enregistrez ou exportez le fichier à nouveau.",
  },
  tooDeep: {
    en: "This file is nested deeper than the limit of {most} levels.",
    fr: "Ce fichier dépasse la limite de {most} niveaux d'imbrication.",
  },
  tooManyElements: {
    en: "This file has more than the limit of {most} elements or lines.",
    fr: "Ce fichier dépasse la limite de {most} éléments ou lignes.",
  },
  lineTooLong: {
    en: "This line is longer than the limit of {most} characters.",
    fr: "Cette ligne dépasse la limite de {most} caractères.",
  },
  tooFar: {
    en: "This lies too far out: columns and rows are whole numbers, within {most} of the origin.",
    fr: "Ceci est trop loin : colonnes et rangées sont des nombres entiers, à {most} au plus de l'origine.",
  },
  riversTooLong: {
    en: "The rivers are longer than the limit of {most} hexes in all.",
    fr: "Les cours d'eau dépassent la limite de {most} hexagones au total.",
  },
  tooManyCells: {
    en: "The layers have more than the limit of {most} cells in all. In Tiled, use Map > Autocrop.",
    fr: "Les calques dépassent la limite de {most} cellules au total. Dans Tiled, recadrez la carte.",
  },
  tooManyTilesets: {
    en: "This map has more than the limit of {most} tilesets.",
    fr: "Cette carte dépasse la limite de {most} jeux de tuiles.",
  },
  tooManyTiles: {
    en: "This map uses more than the limit of {most} different tiles.",
    fr: "Cette carte dépasse la limite de {most} tuiles différentes.",
  },
  tooManyUnits: {
    en: "This roster has more than the limit of {most} units.",
    fr: "Cette liste dépasse la limite de {most} unités.",
  },
  resultTooLarge: {
    en: "The map.yaml would be larger than the limit of {most} MB. Crop the map, or shorten its labels.",
    fr: "Le fichier map.yaml dépasserait la limite de {most} Mo. Recadrez la carte, ou raccourcissez ses libellés.",
  },

  foreign: {
    en: "This is {what}, which cannot be imported. {read}",
    fr: "Ceci est {what}, qu'on ne peut pas importer. {read}",
  },
  worldographer: { en: "a Worldographer or Hexographer map", fr: "une carte de Worldographer ou de Hexographer" },
  azgaar: { en: "a map from Azgaar's Fantasy Map Generator", fr: "une carte du Fantasy Map Generator d'Azgaar" },
  picture: { en: "a picture", fr: "une image" },
  pdf: { en: "a PDF", fr: "un PDF" },
  compressed: { en: "a compressed file or an office document", fr: "un fichier compressé ou un document bureautique" },
  mapsRead: {
    en: "The maps that are read come from Text Mapper (lines such as `0101 forest`) or from Tiled (.tmx, .tmj, .json). Redraw yours in one of them, or type its grid in map.yaml.",
    fr: "Les cartes lues viennent de Text Mapper (des lignes comme `0101 forest`) ou de Tiled (.tmx, .tmj, .json). Redessinez la vôtre dans l'un des deux, ou tapez sa grille dans map.yaml.",
  },
  rostersRead: {
    en: "The rosters that are read come from BattleScribe or New Recruit (.ros, .rosz, .json).",
    fr: "Les listes lues viennent de BattleScribe ou de New Recruit (.ros, .rosz, .json).",
  },
  notAMap: {
    en: "There is no hex here. A map comes from Text Mapper (lines such as `0101 forest`) or from Tiled (.tmx, .tmj, .json).",
    fr: "Il n'y a ici aucun hexagone. Une carte vient de Text Mapper (des lignes comme `0101 forest`) ou de Tiled (.tmx, .tmj, .json).",
  },
  badCoordinates: {
    en: "`{word}` is neither a hex nor a path. Write two figures for the column and two for the row (`0304`), or `103.04`; a path is `0304-0506`.",
    fr: "`{word}` n'est ni un hexagone ni un tracé. Écrivez deux chiffres pour la colonne et deux pour la rangée (`0304`), ou `103.04` ; un tracé s'écrit `0304-0506`.",
  },
  openLabel: {
    en: "A label on this line lacks one of its quotation marks.",
    fr: "Il manque un guillemet à un libellé de cette ligne.",
  },
  otherLevel: {
    en: "This lies on another level than the first hex of the file, and is left out: a campaign's map has only one.",
    fr: "Ceci n'est pas au même niveau que le premier hexagone du fichier, et n'est pas repris : une carte de campagne n'a qu'un niveau.",
  },
  riverOffMap: {
    en: "This river crosses no hex of the map, and is left out.",
    fr: "Ce cours d'eau ne traverse aucun hexagone de la carte, et n'est pas repris.",
  },
  nameOffMap: {
    en: "`{name}` lies on no hex of the map, and is left out.",
    fr: "`{name}` n'est sur aucun hexagone de la carte, et n'est pas repris.",
  },
  notHexagonal: {
    en: "This map's orientation is `{orientation}`. Only a hexagonal map can be imported.",
    fr: "L'orientation de cette carte est `{orientation}`. Seule une carte hexagonale peut être importée.",
  },
  noStagger: {
    en: "This map does not say how its hexes touch: `staggeraxis` is x or y, and `staggerindex` odd or even. Save it again in Tiled.",
    fr: "Cette carte ne dit pas comment ses hexagones se touchent : `staggeraxis` vaut x ou y, et `staggerindex` odd ou even. Enregistrez-la à nouveau dans Tiled.",
  },
  noTiles: {
    en: "No visible layer of this map has a tile on it.",
    fr: "Aucun calque visible de cette carte ne porte de tuile.",
  },
  badLayer: {
    en: "This layer is damaged: it does not hold one tile number for each cell of its width and height. Save the map again in Tiled.",
    fr: "Ce calque est endommagé : il ne contient pas un numéro de tuile par cellule de sa largeur et de sa hauteur. Enregistrez à nouveau la carte dans Tiled.",
  },
  compression: {
    en: "This layer is compressed with `{compression}`. In Tiled, open Map Properties, set Tile Layer Format to CSV, and save.",
    fr: "Ce calque est compressé avec `{compression}`. Dans Tiled, ouvrez les propriétés de la carte, choisissez le format de calque CSV, puis enregistrez.",
  },
  hiddenLayer: {
    en: "The layer `{name}` is hidden, and is left out. To import it, show it in Tiled and save.",
    fr: "Le calque `{name}` est masqué, et n'est pas repris. Pour l'importer, affichez-le dans Tiled et enregistrez.",
  },
  noTileset: {
    en: "`{file}` is not a tileset that can be read near this map, so its terrains are not guessed. Correct them in the legend, or embed the tileset in Tiled.",
    fr: "`{file}` n'est pas un jeu de tuiles lisible près de cette carte : ses terrains ne sont pas devinés. Corrigez-les dans la légende, ou intégrez le jeu de tuiles dans Tiled.",
  },

  notARoster: {
    en: "This is not a roster of BattleScribe or New Recruit (.ros, .rosz, .json).",
    fr: "Ceci n'est pas une liste d'armée de BattleScribe ou de New Recruit (.ros, .rosz, .json).",
  },
  badZip: {
    en: "This zip is damaged, or does not hold exactly one .ros file. Export the roster again.",
    fr: "Cette archive est endommagée, ou ne contient pas exactement un fichier .ros. Exportez la liste à nouveau.",
  },
  noUnits: {
    en: "This roster has no unit that costs points.",
    fr: "Cette liste ne contient aucune unité qui coûte des points.",
  },
  absurdPoints: {
    en: "The points of `{name}` are negative or impossibly high.",
    fr: "Les points de `{name}` sont négatifs ou démesurés.",
  },
  freeUnit: {
    en: "`{name}` costs no points, and is left out.",
    fr: "`{name}` ne coûte aucun point, et n'est pas repris.",
  },
  rounded: {
    en: "`{name}` costs {exact} points, rounded to {points}.",
    fr: "`{name}` coûte {exact} points, arrondis à {points}.",
  },
  noSlot: {
    en: "`{name}` is in no category that the rules know, and is written as {commonest}. Correct its `type`: {types:or}.",
    fr: "`{name}` n'est dans aucune catégorie connue des règles, et reçoit le type {commonest}. Corrigez son `type` : {types:or}.",
  },
  otherTotal: {
    en: "The roster says that it costs {stated} points, but its units add up to {points}.",
    fr: "La liste annonce {stated} points, mais ses unités en totalisent {points}.",
  },
  composition: {
    en: "This army breaks the standard rules of composition. {fault}",
    fr: "Cette armée enfreint les règles de composition habituelles. {fault}",
  },
});
