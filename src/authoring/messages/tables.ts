import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  heading: {
    en: "{game}: the tables in force. To change one, copy its lines under `house-rules:`, in campaign.yaml or in a turn.",
    fr: "{game} : les tables en vigueur. Pour en changer une, copiez ses lignes sous `règles-maison:`, dans campaign.yaml ou dans un tour.",
  },
  changed: { en: "house rule, instead of {standard}", fr: "règle maison, au lieu de {standard}" },
  added: { en: "house rule", fr: "règle maison" },
  since: { en: "{what}, since turn {number}", fr: "{what}, depuis le tour {number}" },
});
