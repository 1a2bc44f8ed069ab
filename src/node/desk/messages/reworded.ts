import type { Phrase, Wording } from "../../../core/language/phrase.ts";
import { says as slips } from "../../../core/session/messages/slips.ts";
import { says as archives } from "../../archives/messages.ts";
import { says as output } from "../../build/messages/output.ts";
import { says as keys } from "../../campaigns/messages/keys.ts";
import { says as locate } from "../../campaigns/messages/locate.ts";
import { says as publishing } from "../../campaigns/messages/publishing.ts";
import { says as git } from "../../git/messages.ts";
import { says as secrets } from "../../public/messages.ts";

/** Messages that name a command, and what the desk says in their place with the same values. */
export const REWORDED: readonly (readonly [(values: never) => Phrase, Wording])[] = [
  [
    keys.lost,
    {
      en: "The key that was made for {players} is missing from this file, or has changed. Under Publish, restore a backup, or make new personal links.",
      fr: "La clé créée pour {players} manque dans ce fichier, ou a changé. Sous Publier, restaurez une sauvegarde, ou créez de nouveaux liens personnels.",
    },
  ],
  [
    keys.unsound,
    {
      en: "The key of {player} is damaged, or is also another player's. Under Publish, restore a backup, or replace their personal link.",
      fr: "La clé de {player} est abîmée, ou sert aussi à un autre joueur. Sous Publier, restaurez une sauvegarde, ou remplacez son lien personnel.",
    },
  ],
  [
    keys.keyless,
    {
      en: "There is no personal link yet for {players}. It will be made when you next publish.",
      fr: "Il n'y a pas encore de lien personnel pour {players}. Il sera créé à la prochaine publication.",
    },
  ],
  [
    secrets.keys,
    {
      en: "What is in public/ is published, and this file holds the players' keys or a private link to a dispatch. Move it out of public/. If it has been online, replace every personal link under Publish.",
      fr: "Ce qui est dans public/ est publié, et ce fichier contient les clés des joueurs ou le lien privé d'une dépêche. Sortez-le de public/. S'il a été en ligne, remplacez tous les liens personnels sous Publier.",
    },
  ],
  [
    slips.stranded,
    {
      en: "This turn is closed, but orders or results kept from slips were never played in it ({who:commas}). To play them, reopen the turn.",
      fr: "Ce tour est clos, mais des ordres ou des résultats reçus par billet n'y ont jamais été joués ({who:commas}). Pour les jouer, rouvrez le tour.",
    },
  ],
  [
    git.foreignBranch,
    {
      en: "Nothing was published: the branch {branch} of {remote} holds other work, which would be lost. Publish to a new, empty repository, or to another branch.",
      fr: "Rien n'a été publié : la branche {branch} de {remote} contient un autre travail, qui serait perdu. Publiez dans un nouveau dépôt, vide, ou sur une autre branche.",
    },
  ],
  [
    git.ofTheSources,
    {
      en: "Nothing was published: {remote} is where git keeps your own files, which hold your secrets. Publish to a separate, empty repository.",
      fr: "Rien n'a été publié : c'est dans {remote} que git garde vos propres fichiers, qui contiennent vos secrets. Publiez dans un autre dépôt, vide.",
    },
  ],
  [
    git.noGit,
    {
      en: "Publishing there needs a free program called git, which this computer lacks. Install it from git-scm.com and start the desk again, or download the site as a zip.",
      fr: "Pour publier là, il faut un programme gratuit, git, absent de cet ordinateur. Installez-le depuis git-scm.com et relancez le bureau, ou téléchargez le site en zip.",
    },
  ],
  [publishing.whichRemote, { en: "First choose where to publish.", fr: "Choisissez d'abord où publier." }],
  [publishing.alreadySealed, { en: "This campaign is already archived.", fr: "Cette campagne est déjà archivée." }],
  [
    output.foreignOutput,
    {
      en: "The site is prepared in this folder, which holds other files, such as {example}. Move them away, and try again.",
      fr: "Le site se prépare dans ce dossier, qui contient d'autres fichiers, comme {example}. Déplacez-les, puis réessayez.",
    },
  ],
  [
    locate.archived,
    {
      en: "This campaign is archived. To change it, first take it out of the archives, under Publish.",
      fr: "Cette campagne est archivée. Pour la modifier, sortez-la d'abord des archives, sous Publier.",
    },
  ],
  [
    archives.damagedRecord,
    {
      en: "This archive is damaged ({detail}). Under Publish, restore a backup, or take the campaign out of the archives.",
      fr: "Cette archive est abîmée ({detail}). Sous Publier, restaurez une sauvegarde, ou sortez la campagne des archives.",
    },
  ],
];
