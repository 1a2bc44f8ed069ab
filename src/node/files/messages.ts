import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  waiting: {
    en: "Another command is at work on this site, or has just been stopped. Waiting for it…",
    fr: "Une autre commande travaille sur ce site, ou vient d'être interrompue. Un instant…",
  },
  busy: {
    en: "Another command has been at work here for {minutes} minutes. Let it finish or stop it, then try again.",
    fr: "Une autre commande travaille ici depuis {minutes} minutes. Laissez-la finir ou arrêtez-la, puis réessayez.",
  },
});
