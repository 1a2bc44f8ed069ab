import { type Charting, idOf, type PlaceChart, yamlText } from "../../../kit.ts";
import { linesOf, pick } from "./bilingual.ts";

/** Maps of places. Each is fair by symmetry: every player's corner of it is the same but for its names. */

interface Place {
  readonly id: string;
  readonly name: string;
  /** Its tags and numbers, as bilingual YAML. */
  readonly keys: string;
}

const placeOf = (name: string, keys: string, id = idOf(name)): Place => ({ id, name, keys });

function lineOf({ id, name, keys }: Place, touches: readonly Place[] = []): string {
  const links = touches.length > 0 ? `, touches: [${touches.map((other) => other.id).join(", ")}]` : "";
  return `  ${id}: { name: ${yamlText(name)}, ${keys}${links} }`;
}

/** Counting on from the last comes back to the first. */
const around = <T>(ring: readonly T[], index: number): T => ring[index % ring.length] as T;

const HEADING =
  "# «Each place has a short id, which you write in turns. Rename, add or remove them as you like.|Chaque lieu a un identifiant court, à écrire dans les tours. Renommez-en, ajoutez-en ou retirez-en à votre guise.»";
const LINKS =
  "# «A link works both ways, so it is written once.|Un lien vaut dans les deux sens : on ne l'écrit qu'une fois.»";

// biome-ignore format: a list of words reads best as prose
export const DISTRICTS = [
  "«Rust|de la Rouille»", "«Canal|du Canal»", "«Soot|de la Suie»", "«Tannery|des Tanneurs»", "«Viaduct|du Viaduc»",
  "«Gallows|du Gibet»", "«Lantern|des Lanternes»", "«Sluice|de l'Écluse»", "«Foundry|des Forges»",
  "«Chapel|de la Chapelle»", "«Cinder|des Cendres»", "«Wharf|des Quais»",
];

const PRIZES = [
  ["«% Casino|Tripot %»", "tags: [«gambling|jeu»], numbers: { «rent|loyer»: 10 }"],
  ["«% Tower|Tour %»", "tags: [«landmark|monument»], numbers: { «rent|loyer»: 10 }"],
  ["«% Works|Usine %»", "numbers: { «rent|loyer»: 40 }"],
] as const;

/** A district for each gang, with its hideout, its market, and a prize that nobody holds. No place touches another. */
export function city({ players, language }: Charting): PlaceChart {
  const districts = DISTRICTS.slice(0, players).map((district, seat) => {
    const place = (pattern: string, keys: string): Place => {
      const name = pick(pattern.replaceAll("%", pick(district, language)), language);
      return placeOf(name, keys, idOf(name.replace(/ (?:de la |de l'|du |des )/, " ")));
    };
    return [
      place("«% Cellars|Caves %»", "tags: [«hideout|planque»], numbers: { «rent|loyer»: 20 }"),
      place("«% Market|Marché %»", "numbers: { «rent|loyer»: 20 }"),
      place(...around<readonly [string, string]>(PRIZES, seat)),
    ];
  });
  const lines = [HEADING, "places:", ...districts.flat().map((place) => lineOf(place))];
  return {
    lines: linesOf(lines.join("\n"), language),
    homes: districts.map((places) => places.slice(0, 2).map(({ id }) => id)),
  };
}

/** Realms in a ring, with a free march between each two, and free hills on the way to a throne in the middle. */
export function kingdom({ players, language, newName }: Charting): PlaceChart {
  const region = (tag: string, tax: number): Place =>
    placeOf(newName(), `tags: [${tag}], numbers: { «tax|impôt»: ${tax} }`);
  const throne = region("«throne|trône»", 3);
  const realms = Array.from({ length: players }, () => ({
    capital: region("«capital|capitale»", 3),
    fields: region("«farmland|champs»", 1),
    woods: region("«forest|forêt»", 1),
    hills: region("«mountain|montagne»", 3),
    march: region("«marsh|marais»", 2),
  }));
  const places = realms.flatMap(({ capital, fields, woods, hills, march }, seat) => {
    const next = around(realms, seat + 1);
    return [
      lineOf(capital, [fields, woods]),
      lineOf(fields, [woods, hills]),
      lineOf(woods, [hills, march]),
      lineOf(hills, [throne, march]),
      lineOf(march, [next.fields, next.hills]),
    ];
  });
  return {
    lines: linesOf([HEADING, LINKS, "places:", lineOf(throne), ...places].join("\n"), language),
    homes: realms.map(({ capital, fields, woods }) => [capital.id, fields.id, woods.id]),
  };
}

const CORE_WORTH = 4;
const ARM = [
  { worth: 2, tags: "" },
  { worth: 1, tags: "tags: [«shipyard|chantier»], " },
  { worth: 2, tags: "" },
];

const armsFor = (players: number): number => Math.max(2, Math.ceil(players / 4) + 1);

export const worthOfSector = (players: number): number =>
  ARM.reduce((all, { worth }) => all + worth * armsFor(players), CORE_WORTH);

/** A ring of worlds round a rich one, which only the shipyards do not touch. Nobody starts with any. */
export function sector({ players, language, newName }: Charting): PlaceChart {
  const world = (worth: number, tags = ""): Place => placeOf(newName(), `${tags}numbers: { «worth|valeur»: ${worth} }`);
  const core = world(CORE_WORTH);
  const kinds = Array.from({ length: armsFor(players) }, () => ARM).flat();
  const ring = kinds.map(({ worth, tags }) => world(worth, tags));
  const inner = ring.filter((_, index) => !around(kinds, index).tags);
  const places = [lineOf(core, inner), ...ring.map((place, index) => lineOf(place, [around(ring, index + 1)]))];
  return { lines: linesOf([HEADING, LINKS, "look: night", "places:", ...places].join("\n"), language), homes: [] };
}
