import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  pair: { en: "{name}: {text}", fr: "{name} : {text}" },
  open: { en: "This turn is still being played.", fr: "Ce tour est encore en cours." },
  deadline: { en: "Deadline: {date}.", fr: "Date limite : {date}." },
  news: { en: "In brief", fr: "En bref" },
  more: { en: "and {count} more", fr: "et {count} de plus" },
  awaited: { en: "Awaited", fr: "En attente" },
  battles: { en: "Battles", fr: "Batailles" },
  rumours: { en: "Rumours", fr: "Rumeurs" },
  standings: { en: "Standings", fr: "Classement" },
  report: { en: "Read the report", fr: "Lire le rapport" },
  onTheSite: { en: "The map and the whole turn, on the site", fr: "La carte et tout le tour, sur le site" },
});
