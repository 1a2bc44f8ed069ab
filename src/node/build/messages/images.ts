import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  heic: {
    en: 'This photo is in HEIC format, which cannot be read here. Save a copy as JPEG and name that instead: on a Mac, open it in Preview and choose File > Export; on Windows, open it in Photos and choose Save as. An iPhone takes JPEG under Settings > Camera > Formats > "Most Compatible".',
    fr: "Cette photo est au format HEIC, illisible ici. Enregistrez-en une copie en JPEG et citez celle-ci : sur Mac, ouvrez-la dans Aperçu puis Fichier > Exporter ; sous Windows, ouvrez-la dans Photos puis Enregistrer sous. Un iPhone photographie en JPEG avec Réglages > Appareil photo > Formats > « Le plus compatible ».",
  },
  unreadablePhoto: {
    en: "This picture cannot be read: it is damaged, or is not a JPEG, PNG, WebP, AVIF, GIF, TIFF or SVG. Open it in a photo viewer and save it as JPEG.",
    fr: "Cette image est illisible : elle est abîmée, ou n'est pas au format JPEG, PNG, WebP, AVIF, GIF, TIFF ou SVG. Ouvrez-la dans une visionneuse et enregistrez-la en JPEG.",
  },
  tooManyPixels: {
    en: "This picture is {width} × {height} pixels, and the limit is {megapixels} million in all. Save a smaller copy.",
    fr: "Cette image fait {width} × {height} pixels, et la limite est de {megapixels} millions en tout. Enregistrez-en une copie réduite.",
  },
});
