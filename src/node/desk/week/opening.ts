import { playCampaign } from "../../../core/engine/replay/play-campaign.ts";
import { listTurns } from "../../../core/input/files/turns.ts";
import { attempt, Unreadable } from "../../../core/input/problem.ts";
import { bookmarksOf } from "../../campaigns/bookmarks.ts";
import type { Desk } from "../desk.ts";
import { TurnText } from "./turn-text.ts";

export interface Opened {
  /** Before turn 1 has a file, it is that turn with nothing written. */
  readonly text: TurnText;
  /** How many turns have a file. */
  readonly count: number;
  /** The last turn that can be opened: the first with an error, if one has. */
  readonly reach: number;
}

async function open(desk: Desk, wanted: number | undefined): Promise<Opened> {
  const session = await desk.session();
  const { campaign } = session;
  const { folder } = campaign;
  const files = attempt([], () => listTurns(folder, [])) ?? [];
  const { problems } = playCampaign(campaign, { withDrafts: true }, bookmarksOf(desk.campaign));
  const errors = problems.filter(({ severity }) => severity === "error");
  const faulty = files.find(({ file }) => folder.pathOf(file) === errors[0]?.source.path);
  const reach = faulty?.number ?? files.length;
  const file = files[Math.min(wanted ?? reach, reach) - 1];
  if (errors.length > 0 && (!faulty || !file || file.fault)) throw new Unreadable(errors);
  const previous = session.replayed({ withDrafts: true, until: (file?.number ?? 1) - 1 });
  if (previous.isOpen || previous.world.ending) throw new Unreadable(errors);
  const source = file ? folder.read(file.file) : { path: "next.yaml", text: "status: open" };
  return { text: new TurnText(previous, source), count: files.length, reach };
}

/** A turn by its number, or else the one to work on. An error that is not in a turn's own keys is thrown. */
export const openTurn = (desk: Desk, number?: number): Promise<Opened> =>
  desk.once(`turn ${number}`, () => open(desk, number));

/** Whether the first error is an order or a die that the rules refuse. A slip of typing is best mended where it was typed. */
export const breaksRules = (desk: Desk): Promise<boolean> =>
  openTurn(desk).then(
    ({ text }) => text.turn?.hasErrors ?? false,
    () => false,
  );
