import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  unreadablePhoto: {
    en: "This picture cannot be read: it is damaged, or is not a JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF or SVG. Open it in a photo viewer and save it as JPEG.",
    fr: "Cette image est illisible : elle est abîmée, ou n'est pas au format JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF ou SVG. Ouvrez-la dans une visionneuse et enregistrez-la en JPEG.",
  },
  tooManyPixels: {
    en: "This picture is {width} × {height} pixels, and the limit is {megapixels} million in all. Save a smaller copy.",
    fr: "Cette image fait {width} × {height} pixels, et la limite est de {megapixels} millions en tout. Enregistrez-en une copie réduite.",
  },
});
