import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  queued: {
    en: "Orders from {player} are in, and stay sealed until those who play earlier have sent theirs.",
    fr: "Les ordres {player:de} sont arrivés, et restent scellés tant que manquent ceux d'un joueur précédent.",
  },
});
