import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  noGit: {
    en: "Publishing needs git, which was not found. Install it from https://git-scm.com, or upload the built folder yourself.",
    fr: "La publication passe par git, qui est introuvable. Installez-le depuis https://git-scm.com, ou mettez vous-même en ligne le dossier généré.",
  },
  gitFailed: {
    en: "Nothing was published, because git failed:\n{detail}",
    fr: "Rien n'a été publié, car git a échoué :\n{detail}",
  },
  notABranch: {
    en: '"{branch}" cannot name a git branch. Try gh-pages.',
    fr: "« {branch} » ne peut pas être le nom d'une branche git. Essayez gh-pages.",
  },
  holdsSources: {
    en: "Nothing was published: {remote} holds the campaign's sources ({file}), now or in its history. A site's repository is usually public, and the sources hold your secrets. Publish to a separate, empty repository; and if this one is public, make it private.",
    fr: "Rien n'a été publié : {remote} contient les sources de la campagne ({file}), aujourd'hui ou dans son historique. Le dépôt d'un site est en général public, et les sources contiennent vos secrets. Publiez dans un autre dépôt, vide ; et si celui-ci est public, rendez-le privé.",
  },
  foreignBranch: {
    en: "Nothing was published: the branch {branch} of {remote} holds work that chronicle did not make, which would be lost. Choose another with --branch, or delete that branch. To keep a file such as CNAME on the site, put it in public/.",
    fr: "Rien n'a été publié : la branche {branch} de {remote} contient un travail qui ne vient pas de chronicle, et qui serait perdu. Choisissez-en une autre avec --branch, ou supprimez celle-ci. Pour garder sur le site un fichier comme CNAME, placez-le dans public/.",
  },
  ofTheSources: {
    en: "Nothing was published: {remote} is where git keeps or sends your sources. A site's repository is usually public, and the sources hold your secrets. Publish to a separate, empty repository. If this one is only meant for the site, name its remote so: `git remote rename NAME site`.",
    fr: "Rien n'a été publié : c'est dans {remote} que git garde ou envoie vos sources. Le dépôt d'un site est en général public, et les sources contiennent vos secrets. Publiez dans un autre dépôt, vide. Si celui-ci n'est destiné qu'au site, nommez-le ainsi : `git remote rename NOM site`.",
  },
  heading: {
    en: "# Where `chronicle publish` sends the site, and what it last sent. Keep this file with your campaigns.",
    fr: "# Où `chronicle publish` envoie le site, et son dernier envoi. Gardez ce fichier avec vos campagnes.",
  },
});
