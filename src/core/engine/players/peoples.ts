import { distance } from "fastest-levenshtein";
import { slug } from "../../language/fold.ts";

/** What players call each race or faction, between commas. A name that ends in `?` gives way to any other. */
export type Nicknames<People extends string> = Readonly<Record<People, string>>;

const MOST_WORDS = 4;
/** Only so long a name can be misspelt without becoming another. */
const SHORTEST_MISSPELT = 7;

/** Without number or gender: `Naines` and `nain` are alike. */
const stemsOf = (name: string): string[] =>
  slug(name.replaceAll("&", " and "))
    .split("-")
    .map((word) => word.replace(/(..)e?[sx]$|(...)e$/, "$1$2"));

const resembles = (typed: string, stem: string): boolean =>
  typed === stem || (stem.length >= SHORTEST_MISSPELT && typed[0] === stem[0] && distance(typed, stem) <= 1);

interface Mention<People> {
  readonly people: People;
  readonly isWeak: boolean;
  readonly start: number;
  readonly end: number;
}

function mentionsIn<People extends string>(name: string, nicknames: Nicknames<People>): Mention<People>[] {
  const stems = stemsOf(name);
  const runs = stems.flatMap((_, start) =>
    stems.slice(start, start + MOST_WORDS).map((__, more) => ({ start, end: start + more + 1 })),
  );
  return (Object.keys(nicknames) as People[]).flatMap((people) =>
    nicknames[people].split(", ").flatMap((nickname) => {
      const stem = stemsOf(nickname).join("");
      const found = runs.filter(({ start, end }) => resembles(stems.slice(start, end).join(""), stem));
      return found.map((run) => ({ ...run, people, isWeak: nickname.endsWith("?") }));
    }),
  );
}

const isPartOf = (inner: Mention<string>, outer: Mention<string>): boolean =>
  outer.start <= inner.start && inner.end <= outer.end && outer.end - outer.start > inner.end - inner.start;

/** The people whom a realm's name speaks of, unless it speaks of none or of several. */
export function peopleIn<People extends string>(name: string, nicknames: Nicknames<People>): People | undefined {
  const mentions = mentionsIn(name, nicknames);
  const whole = mentions.filter((mention) => !mentions.some((other) => isPartOf(mention, other)));
  const firm = whole.filter(({ isWeak }) => !isWeak);
  const [people, another] = new Set((firm.length > 0 ? firm : whole).map((mention) => mention.people));
  return another === undefined ? people : undefined;
}
