import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  noContent: {
    en: "There is no content/ folder in {path}. Go to your site's folder, or start one with `chronicle init`.",
    fr: "Il n'y a pas de dossier content/ dans {path}. Placez-vous dans le dossier de votre site, ou créez-en un avec `chronicle init`.",
  },
  noCampaign: {
    en: "There is no campaign at {path}: a campaign is a folder with a campaign.yaml. Start one with `chronicle init`.",
    fr: "Il n'y a pas de campagne dans {path} : une campagne est un dossier contenant un campaign.yaml. Créez-en une avec `chronicle init`.",
  },
  whichCampaign: {
    en: "There are several campaigns. Name one: {names:or}.",
    fr: "Il y a plusieurs campagnes. Précisez laquelle : {names:or}.",
  },
  archived: {
    en: "This campaign is archived, and so no longer played. To go on with it, run `chronicle archive --undo`.",
    fr: "Cette campagne est archivée, et ne se joue donc plus. Pour la reprendre, lancez `chronicle archive --undo`.",
  },
  builtFromArchive: {
    en: "{names} {count|is|are} sealed: no edit is checked or published there until `chronicle archive --undo`.",
    fr: "{count|Campagne scellée|Campagnes scellées} : {names}. Aucune retouche n'y est vérifiée ni publiée avant `chronicle archive --undo`.",
  },
  readFromSources: {
    en: "This campaign is sealed. What follows is replayed from its files; the site shows its archive, which no edit changes until `chronicle archive --undo`.",
    fr: "Cette campagne est scellée. Ce qui suit est rejoué d'après ses fichiers ; le site montre son archive, qu'aucune retouche ne change avant `chronicle archive --undo`.",
  },
  aCampaign: { en: "a campaign of this site", fr: "une campagne de ce site" },
  aSibling: { en: "a campaign's folder beside this one", fr: "le dossier d'une campagne voisine de celle-ci" },
  followsItself: {
    en: "By `follows`, this campaign would come after itself. Name the one that came before.",
    fr: "D'après `suite-de`, cette campagne ferait suite à elle-même. Indiquez celle qui l'a précédée.",
  },
});
