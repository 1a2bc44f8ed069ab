import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, hasErrors, type Problem, spoken, Unreadable } from "../../core/input/problem.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { campaignsIn, contentOf, doubtsIn, isSealed, languageOfCampaign } from "./locate.ts";
import { archiveAt, problemOf, sessionAt } from "./open.ts";
import { problemsOfPictures } from "./pictures.ts";
import { Keyring } from "./players/keyring.ts";
import { writtenSettingsOf } from "./site.ts";

/** What a build would say of this file or folder, if it would refuse it. */
async function refusalOf(path: string, look: () => Promise<unknown>): Promise<Problem[]> {
  try {
    await look();
    return [];
  } catch (thrown) {
    if (thrown instanceof Refusal) return [problemOf(thrown, path)];
    throw thrown;
  }
}

async function problemsOfPhotos(folder: string, files: readonly string[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const file of files) {
    const { checkPhoto } = await import("../build/pictures/photos.ts");
    problems.push(...(await refusalOf(join(folder, file), () => checkPhoto(folder, file))));
  }
  return problems;
}

async function problemsOfSources(path: string): Promise<Problem[]> {
  const session = await sessionAt(path);
  const { problems, players, photos, pictures } = await session.check();
  const ofKeys: Problem[] = [];
  const keyring = attempt(ofKeys, () => new Keyring(session.campaign.folder));
  return [
    ...problems,
    ...(hasErrors(problems) ? [] : await session.stranded()),
    ...ofKeys,
    ...(keyring?.problems(players) ?? []),
    ...(await problemsOfPhotos(path, photos)),
    ...(await problemsOfPictures(path, pictures)),
  ];
}

async function problemsOfArchive(path: string): Promise<Problem[]> {
  const { chronicle, folder } = await archiveAt(path);
  const { photosOf } = await import("../../core/chronicle/references.ts");
  const { armsIn } = await import("../build/pictures/boards.ts");
  const map = chronicle.picture ? [chronicle.picture.file] : [];
  return problemsOfPhotos(folder, [...photosOf(chronicle), ...armsIn(chronicle), ...map]);
}

export async function problemsOfCampaign(path: string): Promise<readonly Problem[]> {
  const problems = await (isSealed(path) ? problemsOfArchive : problemsOfSources)(path).catch((thrown) => {
    if (thrown instanceof Unreadable) return thrown.problems;
    throw thrown;
  });
  return problems.length > 0 ? spoken(problems, { language: languageOfCampaign(path) ?? "en" }) : [];
}

async function problemsOfPublic(root: string): Promise<Problem[]> {
  const folder = join(root, "public");
  if (!existsSync(folder)) return [];
  const { publicFiles } = await import("../public/public-folder.ts");
  const problems: Problem[] = [];
  const ofNames = await refusalOf(folder, async () => {
    for (const { make } of publicFiles(root)) problems.push(...(await refusalOf(folder, make)));
  });
  return [...ofNames, ...problems];
}

export async function problemsOfSite(root: string): Promise<readonly Problem[]> {
  const problems: Problem[] = [];
  attempt(problems, () => writtenSettingsOf(root));
  const campaigns = attempt(problems, () => campaignsIn(contentOf(root))) ?? [];
  if (campaigns.length > 0) problems.push(...doubtsIn(contentOf(root)));
  return [problems, ...(await Promise.all([problemsOfPublic(root), ...campaigns.map(problemsOfCampaign)]))].flat();
}
