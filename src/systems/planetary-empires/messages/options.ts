import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  cost: { en: "after beating {loser:player}, {prospect}", fr: "après une victoire sur {loser:player}, {prospect}" },
  attack: { en: "Attack {target:player} at {hex}", fr: "Attaquer {target:player} {hex:en}" },
  capture: { en: "Try to capture {hex}", fr: "Tenter de conquérir {hex}" },
});
