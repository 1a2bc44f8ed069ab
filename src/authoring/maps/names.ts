import { numbering } from "../../core/edit/writing.ts";
import type { System } from "../../core/engine/system.ts";
import { contracted } from "../../core/language/grammar.ts";
import type { Language, Wording } from "../../core/language/phrase.ts";
import { anyAmong, type Chance } from "./chance.ts";

type Look = System["view"]["look"];

/** Lists of choices. In a pattern, `@` is a start and an end joined, and `%` an epithet. */
interface Lexicon {
  readonly starts: Wording;
  readonly ends: Wording;
  readonly realm: Wording;
  readonly town: Wording;
}

const OLD_WORLD: Lexicon = {
  starts: {
    en: "Alder,Ash,Barrow,Black,Bram,Cold,Crow,Dun,Elder,Fal,Gold,Grim,Harrow,Haw,Iron,Kings,Lang,Mar,Oak,Raven,Red,Rook,Stan,Thorn,Wester,Whit,Winter,Wolf",
    fr: "Aigre,Aube,Beau,Belle,Brise,Castel,Chante,Clair,Corbe,Fier,Fonte,Grise,Haute,Longue,Mal,Mont,Morne,Noir,Orme,Pierre,Roche,Ronce,Rouge,Sombre,Tour,Vau,Vert",
  },
  ends: {
    en: "bury,by,combe,dale,gate,hall,ham,haven,hold,ley,march,mere,stead,ton,wick,worth",
    fr: "bourg,brune,champ,combe,court,fort,garde,lac,lieu,loup,lune,pierre,puy,rive,val,ville",
  },
  realm: {
    en: "The Duchy of @,The Kingdom of @,The County of @,The League of @,The Barony of @,The March of @",
    fr: "Le Duché de @,Le Royaume de @,Le Comté de @,La Ligue de @,La Baronnie de @,La Marche de @",
  },
  town: { en: "@", fr: "@" },
};

const STARS = "Ald,Bor,Cass,Cyr,Drav,Eph,Gal,Hadr,Ix,Karn,Lyr,Mer,Nox,Ors,Pell,Quor,Sev,Tarn,Ulth,Vesp,Xan,Zor";
const STAR_ENDS = "ara,ax,eon,ia,ion,is,ora,os,um,us";

const LEXICONS: Readonly<Record<Look, Lexicon>> = {
  parchment: OLD_WORLD,
  night: {
    ...OLD_WORLD,
    realm: { en: "The Wizard of @,The Witch of @,The Mage of @", fr: "Le Sorcier de @,La Sorcière de @,Le Mage de @" },
  },
  tactical: {
    starts: { en: STARS, fr: STARS },
    ends: { en: STAR_ENDS, fr: STAR_ENDS },
    realm: { en: "Task Force @,Battlegroup @,Spearhead @", fr: "La Force @,Le Groupe @,Le Détachement @" },
    town: { en: "@ Prime,@ Station,Fort @,@ Landing", fr: "@ Prime,Station @,Fort @,Base @" },
  },
};

const EPITHETS: Wording = {
  en: "Ashen,Bitter,Broken,Grey,Hollow,Howling,Lonely,Old,Pale,Shrouded,Silent,Sleeping,Sunken,Weeping,Whispering,Wild",
  fr: "des Brumes,des Cendres,des Corbeaux,des Échos,des Géants,des Larmes,des Loups,des Murmures,des Ombres,des Soupirs,du Couchant,du Pendu,du Roi,du Silence",
};

const FEATURES: Readonly<Record<string, Wording>> = {
  mountain: { en: "% Peaks,% Crags,Mount @", fr: "Monts %,Pics %,Col %" },
  forest: { en: "% Wood,% Forest,@ Chase", fr: "Bois %,Forêt %,Forêt de @" },
  marsh: { en: "% Fen,% Mire", fr: "Marais %,Tourbière %" },
  desert: { en: "% Sands,% Dunes", fr: "Sables %,Dunes %" },
  tundra: { en: "% Barrens,% Snows", fr: "Neiges %,Landes %" },
  wasteland: { en: "% Wastes,% Flats", fr: "Friches %,Désert %" },
  sea: { en: "% Sea,Gulf of @", fr: "Mer %,Golfe de @" },
};

const RIVERS: Wording = {
  en: "Aldwater,Brathe,Corve,Dwyle,Ember,Greywash,Ister,Lorne,Merrow,Ossel,Senn,Silverrun,Tarrow,Wend,Yarle",
  fr: "Argente,Aulnoye,Brenelle,Dorne,Ysère,Lisonne,Morgelle,Nivre,Orvane,Sorne,Tiervre,Valserre,Vive,Yvrande",
};

const TITLES: Wording = {
  en: "The War for @,The Crown of @,The Struggle for @",
  fr: "La Guerre de @,La Couronne de @,La Conquête de @",
};

const TRIES = 20;

/** Invents names in one language, each only once. */
export class Namer {
  readonly #lexicon: Lexicon;
  readonly #language: Language;
  readonly #chance: Chance;
  readonly #used = new Set<string>();
  readonly #unique = numbering();

  constructor(look: Look, language: Language, chance: Chance) {
    this.#lexicon = LEXICONS[look];
    this.#language = language;
    this.#chance = chance;
  }

  /** A bare name, of which a town's and its realm's can both be made. */
  root(): string {
    const start = this.#fresh(this.#lexicon.starts);
    const end = this.#fresh(this.#lexicon.ends);
    return start.toLowerCase() === end ? this.root() : this.#unique(start + end);
  }

  town(root: string): string {
    return this.#fill(this.#lexicon.town, root);
  }

  realm(root: string): string {
    return this.#fill(this.#lexicon.realm, root);
  }

  title(): string {
    return this.#fill(TITLES, this.root());
  }

  river(): string {
    return this.#unique(this.#fresh(RIVERS));
  }

  /** Nothing for a terrain that nobody would name. */
  feature(terrain: string): string | undefined {
    return FEATURES[terrain] && this.#fill(FEATURES[terrain], this.root());
  }

  #fill(patterns: Wording, root: string): string {
    return this.#fresh(patterns)
      .replace("%", () => this.#fresh(EPITHETS))
      .replace("de @", contracted("de", root).join(""))
      .replace("@", root);
  }

  /** One of a list, not yet used if a few tries can find such. */
  #fresh(list: Wording): string {
    const picks = Array.from({ length: TRIES }, () => anyAmong(list[this.#language].split(","), this.#chance));
    const pick = picks.find((word) => !this.#used.has(word)) ?? (picks[0] as string);
    this.#used.add(pick);
    return pick;
  }
}
