import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  full: {
    en: "The disk is full, so this could not be written. Free some space, then run the command again.",
    fr: "Le disque est plein : l'écriture a échoué. Libérez de la place, puis relancez la commande.",
  },
  heldOpen: {
    en: "Another program has this open, such as a browser, an antivirus or a sync tool. Close it, then run the command again.",
    fr: "Un autre programme garde ce fichier ouvert : navigateur, antivirus ou outil de synchronisation. Fermez-le, puis relancez la commande.",
  },
  noRuntime: {
    en: "To read stories, chronicle needs a free part of Windows that this computer seems to lack: the Microsoft Visual C++ Redistributable (VCRUNTIME140.dll). Download it from https://aka.ms/vs/17/release/vc_redist.{chip}.exe and open it, then run the command again.",
    fr: "Pour lire les récits, chronicle a besoin d'un composant gratuit de Windows qui semble manquer sur cet ordinateur : Microsoft Visual C++ Redistributable (VCRUNTIME140.dll). Téléchargez-le depuis https://aka.ms/vs/17/release/vc_redist.{chip}.exe et ouvrez-le, puis relancez la commande.",
  },
});
