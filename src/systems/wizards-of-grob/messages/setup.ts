import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  tooFew: {
    en: "The contest is for 2 to {most} wizards. List them under `players`, clockwise.",
    fr: "Le concours oppose de 2 à {most} sorciers. Inscrivez-les sous `joueurs`, dans le sens horaire.",
  },
  tooMany: {
    en: "The contest is for {most} wizards at most. Remove this one.",
    fr: "Le concours oppose {most} sorciers au plus. Retirez celui-ci.",
  },
  noHome: {
    en: "This wizard needs a home globe. Add `home:` and its hex.",
    fr: "Il faut un globe de départ à ce sorcier. Ajoutez `globe-de-départ:` et son hexagone.",
  },
  oneGlobe: {
    en: "{hex} already has a globe, and a hex holds only one. Choose another hex.",
    fr: "Il y a déjà un globe {hex:en}, et un hexagone n'en porte qu'un. Choisissez-en un autre.",
  },
  notACorner: {
    en: "On the default board a home globe is in a corner: {corners:or}. {home} is not one.",
    fr: "Sur le plateau par défaut, un globe de départ occupe un coin : {corners:or}. {home} n'en est pas un.",
  },
  homeTaken: {
    en: "A home globe needs an empty hex, and {hex} holds a land or a piece.",
    fr: "Un globe de départ demande un hexagone vide, or {hex} porte une terre ou un pion.",
  },
  idOfAPiece: {
    en: "`{id}` is the id of a piece on the board. Give this wizard another.",
    fr: "`{id}` désigne déjà un pion sur le plateau. Donnez un autre identifiant à ce sorcier.",
  },
  wizardIsNoAnimate: {
    en: "No animate can be called `wizard`. To change the wizard, write `wizard:` directly under `house-rules`.",
    fr: "Aucun animé ne peut s'appeler `sorcier`. Pour modifier le sorcier, écrivez `sorcier:` directement sous `règles-maison`.",
  },
  noLand: {
    en: "There is no land on {hex} to change. To add one, write it as a spell, with `allow` if need be.",
    fr: "Il n'y a pas de terre à modifier {hex:en}. Pour en ajouter une, écrivez un sort, avec `dérogation` au besoin.",
  },
  offTheBoard: { en: "off the board", fr: "hors du plateau" },
});
