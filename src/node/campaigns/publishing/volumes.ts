import type { Volume } from "../../../core/chronicle/site.ts";
import { lookingAhead } from "../../../core/engine/chronicler/dispatches.ts";
import { picturesNamedBy } from "../../../core/engine/chronicler/pictures.ts";
import { turnInPlay } from "../../../core/engine/replay/read-turn.ts";
import { hasSecrets, packSituation, situationOf } from "../../../core/engine/situation/situation.ts";
import { listTurns } from "../../../core/input/files/turns.ts";
import { hasErrors, type Problem, spoken, Unreadable } from "../../../core/input/problem.ts";
import { say } from "../../../core/language/say.ts";
import type { Site } from "../../build/plan.ts";
import { folderAt } from "../../files/disk.ts";
import { campaignsIn, contentOf, doubtsIn, isSealed, languageOfCampaign } from "../locate.ts";
import { says } from "../messages/publishing.ts";
import { archiveAt, sessionAt } from "../open.ts";
import { problemsOfPictures } from "../pictures.ts";
import { Keyring } from "../players/keyring.ts";
import { writtenSettingsOf } from "../site.ts";
import { withCorrections } from "./corrections.ts";

interface Reading {
  /** Absent if there is an error. */
  readonly volume?: Volume | undefined;
  readonly problems: readonly Problem[];
}

async function replayedVolume(path: string, withDrafts: boolean): Promise<Reading> {
  const session = await sessionAt(path);
  const { campaign } = session;
  const keyring = new Keyring(campaign.folder);
  const dispatchesFor = keyring.isEmpty ? undefined : (player: string): boolean => keyring.keyOf(player) !== undefined;
  const { chronicle, dispatches, problems, last } = await session.chronicle({ withDrafts, dispatchesFor });
  const players = chronicle?.players.map(({ id }) => id) ?? [];
  const inPlay = chronicle && last && !last.world.ending ? turnInPlay(last) : undefined;
  const situation = inPlay && packSituation(situationOf(inPlay));
  const situationFor = (player: string): string | undefined =>
    inPlay?.world.players.includes(player) && hasSecrets(campaign.system)
      ? packSituation(situationOf(inPlay, player))
      : undefined;
  const letters = chronicle && last ? lookingAhead(dispatches, last) : dispatches;
  const post = players.flatMap((player) => {
    const key = keyring.keyOf(player);
    const own = letters.filter((dispatch) => dispatch.player === player);
    return key ? [{ player, key, dispatches: own, situation: situationFor(player) }] : [];
  });
  const ofPictures = await problemsOfPictures(path, picturesNamedBy(last));
  const stranded = chronicle && last && !withDrafts ? await session.stranded(last) : [];
  const ofFiles = spoken([...keyring.problems(players), ...ofPictures, ...stranded], { language: campaign.language });
  return { volume: chronicle && { chronicle, folder: path, post, situation }, problems: [...problems, ...ofFiles] };
}

async function volumeAt(path: string, withDrafts: boolean): Promise<Reading> {
  try {
    return isSealed(path) ? { volume: await archiveAt(path), problems: [] } : await replayedVolume(path, withDrafts);
  } catch (thrown) {
    if (!(thrown instanceof Unreadable)) throw thrown;
    return { problems: spoken(thrown.problems, { language: languageOfCampaign(path) ?? "en" }) };
  }
}

/** Reads all that there is to publish. An error in any campaign ends the command, since the site goes out whole. */
export async function readSite(root: string, withDrafts: boolean): Promise<{ site: Site; warnings: Problem[] }> {
  const written = writtenSettingsOf(root);
  const doubts = doubtsIn(contentOf(root));
  if (doubts.length > 0) throw new Unreadable(doubts);
  const readings = await Promise.all(campaignsIn(contentOf(root)).map((path) => volumeAt(path, withDrafts)));
  const problems = readings.flatMap((reading) => reading.problems);
  if (hasErrors(problems)) throw new Unreadable(problems);
  const volumes = withCorrections(
    root,
    readings.flatMap(({ volume }) => volume ?? []),
  );
  const language = written.language ?? volumes[0]?.chronicle.language ?? "en";
  const title = written.title ?? say(says.siteTitle(), { language });
  const hasTurn = (slug: string, turn: number): boolean =>
    volumes.some(
      ({ chronicle, folder }) =>
        chronicle.slug === slug && listTurns(folderAt(folder), []).some(({ number }) => number === turn),
    );
  return {
    site: { root, settings: { ...written, title, language }, volumes, withDrafts, hasTurn },
    warnings: problems,
  };
}
