import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  title: { en: "{title}, turn {number}: dispatch for {name}", fr: "{title}, tour {number} : dépêche pour {name}" },
  empty: { en: "Nothing secret this turn.", fr: "Rien de secret ce tour-ci." },
  awaited: { en: "Still awaited from you", fr: "On attend encore de vous" },
  map: { en: "On the map", fr: "Sur la carte" },
  rolled: { en: "{text} (rolled {dice:commas})", fr: "{text} (jet : {dice:commas})" },
  drawn: { en: "{label} ({hexes:commas})", fr: "{label} ({hexes:commas})" },
  rumour: { en: "“{text}”", fr: "« {text} »" },
  sourced: { en: "“{text}” ({source})", fr: "« {text} » ({source})" },
  notYet: {
    en: "`{player}` had not joined by turn {number}, and so has no dispatch for it. Ask for a later turn.",
    fr: "`{player}` n'a rejoint la campagne qu'après le tour {number}, et n'a donc pas de dépêche pour ce tour. Demandez un tour suivant.",
  },
});
