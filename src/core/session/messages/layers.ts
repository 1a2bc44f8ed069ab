import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  onlyFromTheStart: {
    en: "“{name}” cannot be taken away in the middle of a campaign. Take it away from the start, or give it another value.",
    fr: "« {name} » ne peut pas disparaître en cours de campagne. Faites ce retrait depuis le début, ou donnez une autre valeur.",
  },
});
