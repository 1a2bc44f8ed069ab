import type { Contents } from "../../node/desk/stories/contents.ts";
import type { Subject } from "../../node/desk/stories/subject.ts";
import type { Route } from "../shell/route.ts";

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
  "page" in subject
    ? `story ${subject.page}`
    : `story ${subject.turn}${"battle" in subject ? `/${subject.battle}/${subject.report}` : ""}`;
