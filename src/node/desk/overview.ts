import type { Board } from "../../core/chronicle/board.ts";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { attempt, type Problem, Unreadable } from "../../core/input/problem.ts";
import { Refusal } from "../../core/language/refusal.ts";
import type { PlaceMap } from "../../core/map/place-map.ts";
import { placeMapOf } from "../../drawing/layout/place-map.ts";
import { Cache } from "../build/memory/cache.ts";
import { illustrated } from "../build/pictures/illustrated.ts";
import { problemsOfCampaign } from "../campaigns/checking.ts";
import { isSealed } from "../campaigns/locate.ts";
import { archiveAt, problemOf } from "../campaigns/open.ts";
import { writtenSettingsOf } from "../campaigns/site.ts";
import { refusalIn } from "../files/troubles.ts";
import type { Desk } from "./desk.ts";
import { says } from "./messages/desk.ts";
import { playedOf } from "./played.ts";

/** A campaign as its last turn before any error leaves it, drafts included. It holds no secret. */
export interface Overview extends Pick<Chronicle, "slug" | "title" | "game" | "look" | "players" | "figures"> {
  readonly placeMap: PlaceMap | undefined;
  readonly board: Board;
  readonly turn: Pick<PublishedTurn, "number" | "open" | "draft" | "deadline" | "awaited" | "headlines" | "standings">;
  readonly isOver: boolean;
  readonly isSealed: boolean;
}

async function volumeOf(desk: Desk): Promise<{ chronicle: Chronicle | undefined; folder: string }> {
  if (isSealed(desk.campaign)) return archiveAt(desk.campaign);
  return { chronicle: (await playedOf(desk)).chronicle, folder: desk.campaign };
}

async function read(desk: Desk): Promise<Overview | undefined> {
  const { chronicle: plain, folder } = await volumeOf(desk);
  if (!plain) return undefined;
  // Old turns are slow to look into, and only a picture of the map depends on them.
  const latest = plain.picture ? plain : { ...plain, turns: plain.turns.slice(-1) };
  const source = { chronicle: latest, folder, only: plain.turns.at(-1)?.board };
  const { chronicle, files } = await illustrated(source, new Cache(desk.root));
  for (const file of files) desk.site.pictures.set(file.address, file);
  const { slug, title, game, look, players, figures, ending, sealed, turns } = chronicle;
  const { board, number, open, draft, deadline, awaited, headlines, standings } = turns.at(-1) as PublishedTurn;
  return {
    slug,
    title,
    game,
    look,
    players,
    figures,
    board,
    placeMap: placeMapOf(chronicle),
    turn: { number, open, draft, deadline, awaited, headlines, standings },
    isOver: ending !== undefined,
    isSealed: sealed !== undefined,
  };
}

/** Nothing while even the setup cannot be played. The problems then say why. */
export const overviewOf = (desk: Desk): Promise<Overview | undefined> =>
  desk
    .once("overview", () => read(desk))
    .catch((thrown) => {
      if (!(thrown instanceof Unreadable || refusalIn(thrown))) console.error(thrown);
      return undefined;
    });

/** Whatever goes wrong, the campaign must open, so that its files and its history can be reached. */
function asProblem(thrown: unknown, campaign: string): Problem {
  const refusal = refusalIn(thrown);
  if (!refusal) console.error(thrown);
  return problemOf(refusal ?? new Refusal(says.bug()), campaign);
}

/** All that `chronicle check` finds in the campaign and in the site's settings. */
export async function problemsAt(desk: Desk): Promise<readonly Problem[]> {
  const problems: Problem[] = [];
  attempt(problems, () => writtenSettingsOf(desk.root));
  const own = await desk
    .once("problems", () => problemsOfCampaign(desk.campaign))
    .catch((thrown) => [asProblem(thrown, desk.campaign)]);
  return [...problems, ...own];
}
