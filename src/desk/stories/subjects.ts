import type { Contents } from "../../node/desk/stories/contents.ts";
import type { Subject } from "../../node/desk/stories/subject.ts";
import type { Place, Route } from "../shell/route.ts";
import { useUnsavedNames } from "../shell/unsaved.ts";

/** The story that an address names, or else that of the turn at hand. */
export function subjectAt({ at }: Route, { turn, battles, pages, epilogue }: Contents): Subject | undefined {
  const page = [epilogue, ...pages.map(({ file }) => file)].find((file) => file === at.page);
  if (page) return { page };
  if (turn === undefined) return pages[0] && { page: pages[0].file };
  const battle = battles.find(({ number }) => `${number}` === at.battle);
  if (!battle) return { turn };
  return { turn, battle: battle.number, report: Math.min(Number(at.report) || 1, battle.reports + 1) };
}

/** Under which its unsaved text is kept. */
export const nameOf = (subject: Subject): string =>
  `story ${new URLSearchParams(
    Object.entries(subject)
      .map(([key, value]) => [key, `${value}`])
      .sort(),
  )}`;

/** Where the stories are that have unsaved changes, in any of their parts. */
export function useUnsavedStories(): Place[] {
  const queries = new Set(useUnsavedNames().flatMap((name) => /^story (\S+)/.exec(name)?.[1] ?? []));
  return Array.from(queries, (query) => Object.fromEntries(new URLSearchParams(query)));
}
