// Apart from the code that draws, so that naming a picture does not load sharp and the fonts.

/** A painted map is several times smaller as a JPEG, and WhatsApp shows nothing over 300 KB. */
export const CARD_EXTENSION = "jpg";

/** Browsers and Discord play it, and it is encoded fifteen times faster than a GIF. */
export const TIME_LAPSE_EXTENSION = "webp";
