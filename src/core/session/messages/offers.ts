import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  pass: { en: "Pass", fr: "Passer" },
  passOn: { en: "Give no orders for {what}", fr: "Ne pas donner d'ordres pour {what}" },
});
