import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  over: {
    en: "The campaign ended with turn {number}, so there is no turn to play. `chronicle archive` will seal it.",
    fr: "La campagne s'est achevée au tour {number} : il n'y a plus de tour à jouer. `chronicle archive` la scellera.",
  },
  noSuchTurn: {
    en: "There is no turn {number}: the last is turn {last}.",
    fr: "Il n'y a pas de tour {number} : le dernier est le tour {last}.",
  },
  stillOpen: {
    en: "Turn {number} is still open. When it is over, remove `status: open` from {file:path}; `chronicle status` says what it awaits.",
    fr: "Le tour {number} est encore en cours. Quand il sera fini, retirez `statut: en cours` de {file:path} ; `chronicle status` dit ce qu'il attend.",
  },
  inTheWay: {
    en: "The next turn cannot be written, since {file:path} is already there. Move or rename it.",
    fr: "Le prochain tour ne peut pas être créé, car {file:path} existe déjà. Déplacez-le ou renommez-le.",
  },
  written: {
    en: "Turn {number} is open, in {file:path}. Write the orders there as they come; `chronicle roll` rolls the dice that you leave blank.",
    fr: "Le tour {number} est ouvert, dans {file:path}. Notez-y les ordres à mesure qu'ils arrivent ; `chronicle roll` lance les dés laissés vides.",
  },
});
