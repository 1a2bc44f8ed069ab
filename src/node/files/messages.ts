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
  full: {
    en: "The disk is full, so this could not be written. Free some space, then try again.",
    fr: "Le disque est plein : l'écriture a échoué. Libérez de la place, puis réessayez.",
  },
  heldOpen: {
    en: "Another program has this open, such as a browser, an antivirus or a sync tool. Close it, then try again.",
    fr: "Un autre programme garde ce fichier ouvert : navigateur, antivirus ou outil de synchronisation. Fermez-le, puis réessayez.",
  },
  noRuntime: {
    en: "To read stories, chronicle needs a free part of Windows that this computer seems to lack: the Microsoft Visual C++ Redistributable (VCRUNTIME140.dll). Download it from https://aka.ms/vs/17/release/vc_redist.{chip}.exe and open it, then try again.",
    fr: "Pour lire les récits, chronicle a besoin d'un composant gratuit de Windows qui semble manquer sur cet ordinateur : Microsoft Visual C++ Redistributable (VCRUNTIME140.dll). Téléchargez-le depuis https://aka.ms/vs/17/release/vc_redist.{chip}.exe et ouvrez-le, puis réessayez.",
  },
});
