import * as z from "zod";
import { type CampaignPlan, newCampaign, SIZES } from "../../../authoring/init/campaign.ts";
import type { Board } from "../../../core/chronicle/board.ts";
import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import { oneLine } from "../../../core/edit/writing.ts";
import { LIMITS } from "../../../core/input/limits.ts";
import { Unreadable } from "../../../core/input/problem.ts";
import { fold, namesakeOf } from "../../../core/language/fold.ts";
import { LANGUAGES } from "../../../core/language/phrase.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import type { PlaceMap } from "../../../core/map/place-map.ts";
import { Session } from "../../../core/session/session.ts";
import { placeMapOf } from "../../../drawing/layout/place-map.ts";
import { says } from "../../campaigns/messages/start.ts";
import { unwrittenCampaign } from "../../campaigns/open.ts";
import { allRules } from "../../campaigns/starting/starters.ts";
import { planOf } from "../../campaigns/starting/starting.ts";
import { emblem, isUnkept, kept } from "./arms.ts";
import { unveiled } from "./land.ts";

const line = z.string().max(1000).transform(oneLine).optional();
const id = z.string().regex(/^[a-z-]*$/);

/** What the GM has chosen. Whatever is left blank is invented. */
export const choices = z.object({
  game: z.string().max(100),
  language: z.enum(LANGUAGES),
  title: line,
  players: z
    .array(z.object({ name: line, "played-by": line, people: id.optional(), colour: line, emblem: emblem.optional() }))
    .max(LIMITS.players),
  size: z.keyof(z.object(SIZES)).default("medium"),
  seed: z.int().nonnegative().optional(),
});
type Choices = z.output<typeof choices>;

export async function planFrom({ game, language, title = "", players, size, seed }: Choices): Promise<CampaignPlan> {
  const [rules = "", like] = game.split("/");
  const answers = { rules, ...(like && { like }), title, size, players: `${players.length}` };
  const names = players.map(({ name }) => name || undefined);
  const given = names.filter((name) => name !== undefined);
  const twin = given.find((name, seat) => fold(name) !== "" && namesakeOf(name, given.slice(0, seat)));
  if (twin) throw new Refusal(says.namesake({ name: twin }));
  const arms = players.map((player) => kept(player.emblem ?? ""));
  return {
    ...planOf(answers, await allRules(), language, seed),
    players: names,
    wishes: players.map((player, seat) => ({
      ...player,
      people: player.people || undefined,
      emblem: arms[seat]?.name,
    })),
    pictures: Object.assign({}, ...arms.map(({ pictures }) => pictures)),
  };
}

/** A campaign as it would start. */
interface Preview extends Pick<Chronicle, "title" | "look" | "players"> {
  readonly board: Board;
  readonly placeMap: PlaceMap | undefined;
  readonly hasFog: boolean;
}

/** Nothing is written. The land under fog is shown only on asking, since a GM may mean to play. */
export async function previewOf(chosen: Choices, isUnveiled: boolean): Promise<Preview> {
  const players = chosen.players.map((one) => (isUnkept(one.emblem ?? "") ? { ...one, emblem: "" } : one));
  const campaign = await unwrittenCampaign(newCampaign(await planFrom({ ...chosen, players })).files, chosen.language);
  const { chronicle, problems } = await new Session(campaign).chronicle({ withDrafts: true, withoutStories: true });
  const board = chronicle?.turns[0]?.board;
  if (!chronicle || !board) throw new Unreadable(problems);
  return {
    title: chronicle.title,
    look: chronicle.look,
    players: chronicle.players,
    board: isUnveiled ? unveiled(board, campaign.map) : board,
    placeMap: placeMapOf(chronicle),
    hasFog: board.tiles.some(({ terrain }) => terrain === "fog"),
  };
}
