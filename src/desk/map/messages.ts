import { catalogue } from "../../core/language/phrase.ts";

export const TOOL_NAMES = catalogue({
  terrain: { en: "Terrain", fr: "Terrain" },
  rivers: { en: "Rivers", fr: "Rivières" },
  names: { en: "Names", fr: "Noms" },
  places: { en: "Places", fr: "Lieux" },
  outlines: { en: "Outlines", fr: "Contours" },
  links: { en: "Links", fr: "Liaisons" },
  positions: { en: "Starting positions", fr: "Positions de départ" },
  picture: { en: "Your picture", fr: "Votre image" },
  another: { en: "Another map", fr: "Une autre carte" },
});

export const LAYOUT_NAMES = catalogue({
  "flat-even": { en: "Flat on top, second column lower", fr: "Côté plat en haut, deuxième colonne plus basse" },
  "flat-odd": { en: "Flat on top, first column lower", fr: "Côté plat en haut, première colonne plus basse" },
  "pointy-even": {
    en: "Pointed on top, second row further right",
    fr: "Pointe en haut, deuxième rangée décalée à droite",
  },
  "pointy-odd": {
    en: "Pointed on top, first row further right",
    fr: "Pointe en haut, première rangée décalée à droite",
  },
});

export const says = catalogue({
  tools: { en: "What to do on the map", fr: "Que faire sur la carte" },
  map: { en: "The map", fr: "La carte" },
  keys: {
    en: "With the keyboard: the arrows move, and Enter acts.",
    fr: "Au clavier : les flèches déplacent, Entrée agit.",
  },
  paintKeys: {
    en: "With the keyboard: the arrows move, Enter paints, and so does Shift with an arrow.",
    fr: "Au clavier : les flèches déplacent, Entrée peint, tout comme Maj avec une flèche.",
  },
  planeKeys: {
    en: "With the keyboard: the arrows move, finely with Shift; Page Up and Down go from place to place; Enter acts.",
    fr: "Au clavier : les flèches déplacent, finement avec Maj ; Page préc. et suiv. vont d'un lieu à l'autre ; Entrée agit.",
  },
  closer: { en: "Zoom in", fr: "Agrandir" },
  further: { en: "Zoom out", fr: "Réduire" },
  showPicture: { en: "Your picture", fr: "Votre image" },
  toMend: { en: "To mend", fr: "À corriger" },
  begun: {
    en: "This is the map as the campaign started. To change it during play, make a ruling in the turn.",
    fr: "Voici la carte au début de la campagne. Pour la changer en cours de jeu, faites un arbitrage dans le tour.",
  },
  ownBoard: { en: "This game has a board of its own.", fr: "Ce jeu a son propre plateau." },
  cancel: { en: "Cancel", fr: "Annuler" },
  back: { en: "Take back the last click", fr: "Reprendre le dernier clic" },

  paint: {
    en: "Choose a terrain, then click or drag on the map. Paint a dotted hex to make the map larger.",
    fr: "Choisissez un terrain, puis cliquez ou glissez sur la carte. Peignez un hexagone en pointillé pour l'agrandir.",
  },
  noHex: { en: "No hex", fr: "Pas d'hexagone" },

  riverHint: {
    en: "Click its source, then each hex down to its mouth. Click one of its hexes to end it there.",
    fr: "Cliquez sur sa source, puis sur chaque hexagone jusqu'à l'embouchure. Cliquez sur l'un des siens pour l'y arrêter.",
  },
  chooseRiver: {
    en: "Click on the map where a new river rises, or choose one to change.",
    fr: "Cliquez sur la carte à la source d'une nouvelle rivière, ou choisissez celle à modifier.",
  },
  riverName: { en: "The river's name", fr: "Nom de la rivière" },
  keepRiver: { en: "Keep this river", fr: "Garder cette rivière" },
  removeRiver: { en: "Remove this river", fr: "Supprimer cette rivière" },

  nameHint: { en: "Click a hex to name it.", fr: "Cliquez sur un hexagone pour le nommer." },
  placeHint: {
    en: "Click on open ground to add a place. Click a place to change it, or drag it to move it.",
    fr: "Cliquez sur un endroit libre pour ajouter un lieu. Cliquez sur un lieu pour le modifier, ou glissez-le pour le déplacer.",
  },
  newPlace: { en: "The new place's name", fr: "Nom du nouveau lieu" },
  addPlace: { en: "Add this place", fr: "Ajouter ce lieu" },
  move: { en: "Move it", fr: "Le déplacer" },
  moveHint: { en: "Click where {name} is to go.", fr: "Cliquez là où doit aller « {name} »." },
  removePlace: { en: "Remove it", fr: "Le supprimer" },
  whichPlace: { en: "Place", fr: "Lieu" },
  outlineHint: {
    en: "Choose a place, then click the corners of its border in turn. A click near a neighbour's corner joins it.",
    fr: "Choisissez un lieu, puis cliquez un à un sur les sommets de sa frontière. Un clic près d'un sommet voisin s'y accroche.",
  },
  keepOutline: { en: "Keep this outline", fr: "Garder ce contour" },
  removeOutline: { en: "Remove its outline", fr: "Supprimer son contour" },
  linkHint: {
    en: "Click one place, then another, to link them, or to part them if they are linked.",
    fr: "Cliquez sur un lieu, puis sur un autre, pour les relier, ou pour les séparer s'ils sont déjà reliés.",
  },
  touches: { en: "{name} touches {others}.", fr: "« {name} » touche : {others}." },
  touchesNone: { en: "{name} touches no place yet.", fr: "« {name} » ne touche encore aucun lieu." },
  asSeen: { en: "As players see it", fr: "Ce que voient les joueurs" },

  positionHint: {
    en: "Choose a player, then click on the map to give or take back.",
    fr: "Choisissez un joueur, puis cliquez sur la carte pour donner ou reprendre.",
  },
  player: { en: "Player", fr: "Joueur" },
  tenure: { en: "What a click gives", fr: "Ce que donne un clic" },

  dropPicture: {
    en: "Drop a scan or a drawing of your map here.",
    fr: "Déposez ici un scan ou un dessin de votre carte.",
  },
  pictureHint: {
    en: "Your own picture can take the place of our drawing. The realms are drawn over it.",
    fr: "Votre propre image peut remplacer notre dessin. Les royaumes sont tracés par-dessus.",
  },
  clickCentre: { en: "On your picture, click the middle of {at}.", fr: "Sur votre image, cliquez au centre de {at}." },
  aligned: {
    en: "Does the grid fit? Click again near either mark to move it.",
    fr: "La grille tombe-t-elle juste ? Recliquez près d'un des deux repères pour le déplacer.",
  },
  mark: { en: "Mark {number}", fr: "Repère {number}" },
  otherGrid: {
    en: "If your picture has more or fewer hexes, begin with a blank map of its size.",
    fr: "Si votre image a plus ou moins d'hexagones, partez d'une carte vierge à sa taille.",
  },
  keepPicture: { en: "Keep this picture", fr: "Garder cette image" },
  pictureKept: { en: "Your picture is under the map.", fr: "Votre image est sous la carte." },
  removePicture: { en: "Take the picture off", fr: "Retirer l'image" },

  noMap: {
    en: "This campaign has no map. It needs none, but it can have one.",
    fr: "Cette campagne n'a pas de carte. Elle s'en passe, mais peut en avoir une.",
  },
  replaces: {
    en: "Any of these replaces the present map. Undo brings it back.",
    fr: "Chacun de ces choix remplace la carte actuelle. « Annuler » la fait revenir.",
  },
  importing: { en: "From a file", fr: "Depuis un fichier" },
  dropMap: {
    en: "Drop a map from Text Mapper or from Tiled here, with its tilesets.",
    fr: "Déposez ici une carte de Text Mapper ou de Tiled, avec ses jeux de tuiles.",
  },
  imported: { en: "The map is imported. Look over its terrain.", fr: "La carte est importée. Vérifiez ses terrains." },
  blankHexes: { en: "Blank hexes, to paint", fr: "Des hexagones vierges, à peindre" },
  columns: { en: "Columns", fr: "Colonnes" },
  rows: { en: "Rows", fr: "Rangées" },
  layout: { en: "The hexes", fr: "Les hexagones" },
  beginHexes: { en: "Begin this map", fr: "Commencer cette carte" },
  blankPlaces: { en: "Places, with no grid", fr: "Des lieux, sans grille" },
  aboutPlaces: {
    en: "Regions, worlds or districts, linked as you please, on your own picture or on ours.",
    fr: "Des régions, des mondes ou des quartiers, reliés à votre guise, sur votre image ou sur la nôtre.",
  },
  beginPlaces: { en: "Begin a map of places", fr: "Commencer une carte de lieux" },
});
