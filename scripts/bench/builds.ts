import { ASTRO, inAstro } from "./baselines.ts";
import { albumSite, longWar, playedSite, remove, siteOf } from "./sites.ts";
import { cost, figure, race, row } from "./table.ts";
import { CHRONICLE, compare, type Sample, timed, weighed } from "./timing.ts";

const PHOTOS = 20;

export function fromNothing(root: string, program = CHRONICLE): () => Sample {
  return () => {
    remove(root, "dist", ".chronicle", ".cache", ".astro");
    return weighed(root, [program, "build"]);
  };
}

export async function cold(rounds: number): Promise<void> {
  for (const [name, turns] of Object.entries({ club: 10, long: 100 })) {
    const war = longWar(turns);
    const { ours, stock } = await compare(rounds, {
      ours: fromNothing(siteOf(name, war)),
      stock: fromNothing(siteOf(`${name}-astro`, inAstro(war)), ASTRO),
    });
    race(`Cold build of ${name}`, ours, "Astro", stock);
  }
}

export async function others(rounds: number): Promise<void> {
  for (const rules of ["supply-lines", "planetary-empires", "wizards-of-grob", "club"]) {
    const root = await playedSite(`system-${rules}`, rules, { players: 6, turns: 30 });
    const { build, check } = await compare(rounds, {
      build: fromNothing(root),
      check: () => timed(root, [CHRONICLE, "check"]),
    });
    row(`Cold build of \`rules: ${rules}\``, figure(build), `\`check\`: ${figure(check)}`, "");
  }
  const { small, vast } = await compare(1, {
    small: fromNothing(siteOf("club", longWar(10))),
    vast: fromNothing(await playedSite("vast", "mighty-empires", { players: 6, turns: 10, columns: 40, rows: 24 })),
  });
  cost("Cold build, ten times the hexes", vast, "Club", small);
}

export async function extras(rounds: number): Promise<void> {
  const album = await albumSite(PHOTOS);
  const photos = await compare(rounds, { first: fromNothing(album), again: () => timed(album, [CHRONICLE, "build"]) });
  row(`Cold build of ${PHOTOS} photos`, figure(photos.first), `Built again: ${figure(photos.again)}`, "");

  const sealed = siteOf("sealed", longWar(100));
  const sealing = weighed(sealed, [CHRONICLE, "archive", "--yes"]);
  const { again } = await compare(rounds, { again: () => timed(sealed, [CHRONICLE, "build"]) });
  row("`archive` of long, with its zip", figure(sealing), `Built again: ${figure(again)}`, "");
}
