import { openCampaign } from "../core/engine/campaign.ts";
import { stateOf } from "../core/engine/state.ts";
import { Folder } from "../core/input/files/folder.ts";
import { inMemory } from "../core/input/files/snapshot.ts";
import { Session } from "../core/session/session.ts";
import { SYSTEMS } from "../systems/index.ts";

const lacking = (what: string) => (): never => {
  throw new Error(`A session in memory has no ${what}`);
};

/** Needs nothing of Node, so that it can be bundled for a browser. */
export async function sessionOf(files: Record<string, string>, language = "en"): Promise<Session> {
  const folder = new Folder(inMemory("campaign", new Map(Object.entries(files))));
  const host = {
    prepare: async () => {},
    wordDocument: lacking("Word reader"),
    hasFile: () => false,
    hasCampaign: () => false,
  };
  const surroundings = { host, storyParser: lacking("story parser"), predecessorAt: lacking("predecessor") };
  return new Session(await openCampaign(folder, { systems: SYSTEMS, language, ...surroundings }));
}

/** The state and, unless the campaign is over, what is awaited and offered, as JSON. */
export async function outcomeOf(session: Session): Promise<string> {
  const state = stateOf(session.last);
  if (session.last.world.ending) return JSON.stringify({ state });
  const needs = (await session.needs()).map(({ kind, players }) => [kind, players]);
  const phases = await Promise.all(session.inPlay.world.players.map((player) => session.offers(player)));
  return JSON.stringify({ state, needs, edits: phases.flat().flatMap(({ offers }) => offers.map(({ edit }) => edit)) });
}
