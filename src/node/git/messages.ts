import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  ofTheSources: {
    en: "Nothing was published: {remote} is where git keeps or sends your sources. A site's repository is usually public, and the sources hold your secrets. Publish to a separate, empty repository. If this one is only meant for the site, name its remote so: `git remote rename NAME site`.",
    fr: "Rien n'a été publié : c'est dans {remote} que git garde ou envoie vos sources. Le dépôt d'un site est en général public, et les sources contiennent vos secrets. Publiez dans un autre dépôt, vide. Si celui-ci n'est destiné qu'au site, nommez-le ainsi : `git remote rename NOM site`.",
  },
  heading: {
    en: "# Where `chronicle publish` sends the site, and what it last sent. Keep this file with your campaigns.",
    fr: "# Où `chronicle publish` envoie le site, et son dernier envoi. Gardez ce fichier avec vos campagnes.",
  },
});
