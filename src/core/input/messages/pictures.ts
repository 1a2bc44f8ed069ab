import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  noFile: {
    en: 'There is no picture "{name}" in the campaign\'s folder. Put it beside campaign.yaml, and write its name with its ending, such as .png or .jpg.',
    fr: "Il n'y a pas d'image « {name} » dans le dossier de la campagne. Placez-la à côté de campaign.yaml, et écrivez son nom avec son extension, par exemple .png ou .jpg.",
  },
  notAPicture: {
    en: '"{name}" is not a picture. Save it as JPEG or PNG, and name that file.',
    fr: "« {name} » n'est pas une image. Enregistrez-la en JPEG ou en PNG, et citez ce fichier.",
  },
  twoCentres: {
    en: "To lay the hexes on the picture, say where the middles of two hexes lie in it, in pixels from its left and from its top. Choose two that are far apart, like this: {example}",
    fr: "Pour poser les hexagones sur l'image, indiquez où s'y trouvent les centres de deux d'entre eux, en pixels depuis la gauche puis depuis le haut. Choisissez-les éloignés l'un de l'autre, comme ceci : {example}",
  },
  noHexes: {
    en: "A map of places has no hexes to line up: each place has its own position in the picture. Keep only the picture's name.",
    fr: "Une carte de lieux n'a pas d'hexagones à caler : chaque lieu a sa propre position dans l'image. Ne gardez que le nom de l'image.",
  },
  tooClose: {
    en: "These two points are so close that a hex would be under {least} pixels wide. Check the figures: they are pixels, not centimetres or percentages.",
    fr: "Ces deux points sont si proches qu'un hexagone ferait moins de {least} pixels de large. Vérifiez les nombres : ce sont des pixels, et non des centimètres ou des pourcentages.",
  },
  askew: {
    en: "For {first} and {second} to lie there, the picture would have to be turned by {degrees}°, and the most is {most}°. Check that each point is [from the left, from the top], that the two are not swapped, and that the map's layout is that of the picture.",
    fr: "Pour que {first} et {second} soient à ces endroits, il faudrait tourner l'image de {degrees}°, et la limite est de {most}°. Vérifiez que chaque point est écrit [depuis la gauche, depuis le haut], que les deux ne sont pas intervertis, et que la disposition de la carte est celle de l'image.",
  },
  outside: {
    en: "This point is outside the picture, which is {width} pixels wide and {height} high. Measure the middle of {at} again, from the left and then from the top.",
    fr: "Ce point est hors de l'image, qui fait {width} pixels de large et {height} de haut. Mesurez de nouveau le centre de {at}, depuis la gauche puis depuis le haut.",
  },
  shownWhole: {
    en: "This is the map's picture, and a story shows it as a photo, which would give away the unexplored hexes. Take it out of the story.",
    fr: "C'est l'image de la carte, et un récit la montre comme photo, ce qui dévoilerait les hexagones inexplorés. Retirez-la du récit.",
  },
});
