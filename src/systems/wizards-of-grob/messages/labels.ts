import { type Wording, words } from "../../../kit.ts";
import { ANIMATES, LANDS } from "./terms.ts";

export const FIGURES = {
  score: { en: "score", fr: "score" },
  held: { en: "globes", fr: "globes" },
  income: { en: "draw", fr: "revenu" },
  flux: { en: "flux", fr: "flux" },
  home: { en: "home globe", fr: "globe de départ" },
  land: { en: "land", fr: "terre" },
  globe: { en: "globe's flux", fr: "flux du globe" },
  kind: { en: "kind", fr: "type" },
  at: words.position,
};

export const LABELS: Readonly<Record<string, Wording>> = {
  ...FIGURES,
  ...LANDS,
  ...ANIMATES,
  "starting-flux": { en: "Flux at the start", fr: "Flux de départ" },
  "home-flux": { en: "Flux from a home globe", fr: "Flux d'un globe de départ" },
  casting: { en: "Casting spells", fr: "Lancement des sorts" },
  within: { en: "distance up to", fr: "distance maximale" },
  roll: { en: "roll at most", fr: "jet maximal" },
  wizard: { en: "wizard", fr: "sorcier" },
  lands: { en: "lands", fr: "terres" },
  animates: { en: "animates", fr: "animés" },
  cost: { en: "cost in flux", fr: "coût en flux" },
  count: { en: "counters", fr: "pions" },
  move: { en: "move", fr: "déplacement" },
  strength: { en: "strength", fr: "puissance de combat" },
  barred: { en: "may not enter", fr: "terres interdites" },
  destroys: { en: "destroys on at most", fr: "jet maximal pour détruire" },
  name: { en: "name", fr: "nom" },
  icon: { en: "icon", fr: "icône" },
  terrain: words.terrain,
  pieces: { en: "pieces", fr: "pions" },
  globes: { en: "globes", fr: "globes" },
  holders: { en: "holders", fr: "détenteurs" },
};
