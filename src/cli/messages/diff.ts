import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  neverBuilt: {
    en: "There is no build to compare with. Run `chronicle build`; from then on, `chronicle diff` says what changes.",
    fr: "Il n'y a pas de version générée à laquelle comparer. Lancez `chronicle build` ; `chronicle diff` dira ensuite ce qui change.",
  },
  same: { en: "The history last built has not changed.", fr: "L'histoire générée en dernier n'a pas changé." },
  fresh: { en: "New since then: {count|turn|turns} {turns}.", fr: "Nouveau depuis : {count|tour|tours} {turns}." },
  sinceBuilt: {
    en: "The next build will change what was published:",
    fr: "La prochaine génération modifiera ce qui était publié :",
  },
  byLastBuild: {
    en: "That build itself changed what had been published:",
    fr: "Cette génération avait elle-même modifié ce qui était publié :",
  },
  setup: { en: "The setup", fr: "La mise en place" },
  turn: { en: "Turn {number}", fr: "Tour {number}" },
  withdrawn: { en: "is no longer a finished, published turn", fr: "n'est plus un tour terminé et publié" },
  figure: { en: "{name}: {was} → {now}", fr: "{name} : {was} → {now}" },
  levelAgain: { en: "{name}: {now}, as it was", fr: "{name} : {now}, comme avant" },
  rewritten: {
    en: "This build changed the history of {title} in {count|one turn|# turns}, from turn {first}. See `chronicle diff {name}`.",
    fr: "Cette génération a modifié l'histoire de « {title} » sur {count|un tour|# tours}, à partir du tour {first}. Voir `chronicle diff {name}`.",
  },
});
