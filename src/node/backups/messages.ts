import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  notABackup: {
    en: "This file is not the backup of a campaign, or it is damaged. The zip of the published site cannot stand in for one: it lacks the orders and the secrets.",
    fr: "Ce fichier n'est pas la sauvegarde d'une campagne, ou il est abîmé. Le zip du site publié ne peut pas en tenir lieu : il n'a ni les ordres ni les secrets.",
  },
  tooLarge: {
    en: "This backup holds more than {megabytes} MB. Unzip it yourself, and put its content and public folders in your site's folder.",
    fr: "Cette sauvegarde dépasse {megabytes} Mo. Décompressez-la vous-même, et placez ses dossiers content et public dans le dossier de votre site.",
  },
});
