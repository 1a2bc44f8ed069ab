import { photosIn, withPhotos } from "../../../core/chronicle/references.ts";
import type { Photo, Report } from "../../../core/chronicle/story.ts";
import type { Picture } from "../../../core/chronicle/theme.ts";
import { lineAndColumnOf } from "../../../core/input/lines.ts";
import { hasErrors, type Problem } from "../../../core/input/problem.ts";
import { say } from "../../../core/language/say.ts";
import { Cache } from "../../build/memory/cache.ts";
import { measuredOnce, originalOf } from "../../build/pictures/photos.ts";
import { loadRenderer } from "../../build/renderer.ts";
import { slugAt } from "../../campaigns/open.ts";
import type { Desk } from "../desk.ts";
import { playedOf } from "../played.ts";
import { atTheDesk } from "../rewording.ts";
import type { Fault } from "../wire.ts";
import { readingOf } from "./reading.ts";
import { storyFileOf } from "./story-file.ts";
import type { Subject } from "./subject.ts";
import { type Typing, typedInto } from "./writing.ts";

const WIDTH = 960;

/** A story as the site will show it. */
export interface Proof {
  /** Made by the theme, which lets no markup of a story through. Absent while the story has an error. */
  readonly html: string | undefined;
  readonly isDraft: boolean;
  /** Their lines are those of the prose. */
  readonly faults: readonly Fault[];
  /** Those that a report lists apart from its prose, in their order. */
  readonly photos: readonly (Photo & { readonly src: string })[];
}

async function pictureOf(desk: Desk, file: string): Promise<Picture> {
  const cache = new Cache(desk.root);
  const { hash, ...whole } = await measuredOnce(desk.campaign, file, cache);
  const width = Math.min(WIDTH, whole.width);
  const [address, recipe] = [`${slugAt(desk.campaign)}/pictures/${hash}.webp`, ["proof", hash]];
  const make = async (): Promise<Uint8Array> =>
    (await import("../../build/pictures/images.ts")).forTheWeb(await originalOf(desk.campaign, file).read(), width);
  desk.site.pictures.set(address, { address, recipe, make: cache.keeping(recipe, make) });
  return { width, height: Math.round((whole.height * width) / whole.width), sizes: [{ address, width }] };
}

async function printed(desk: Desk, report: Report): Promise<Pick<Proof, "html" | "photos">> {
  const [{ chronicle }, { theme }] = await Promise.all([playedOf(desk), desk.once("renderer", loadRenderer)]);
  const files = photosIn(withPhotos(report));
  const pictures = Object.fromEntries(
    await Promise.all(files.map(async (file) => [file, await pictureOf(desk, file)] as const)),
  );
  return {
    html: chronicle && (await theme.render(theme.proofPage(chronicle, pictures, report))),
    photos: report.photos.map((photo) => ({ ...photo, src: pictures[photo.file]?.sizes[0]?.address ?? "" })),
  };
}

function faultOf({ language }: Desk, problem: Problem, file: string, start: number): Fault {
  const { severity, source, message, voice = { language } } = problem;
  const { line, column } = lineAndColumnOf(problem);
  const above = source.text.slice(0, start).split("\n").length - 1;
  return { severity, file, line: Math.max(1, line - above), column, message: say(atTheDesk(message), voice) };
}

export async function proofOf(desk: Desk, subject: Subject, typing: Typing): Promise<Proof> {
  const story = await storyFileOf(desk, subject);
  const { file, manuscript } = typedInto(story, typing);
  const { report, isDraft, problems } = await readingOf(desk, subject, file, manuscript?.source.text);
  const faults = problems.map((problem) => faultOf(desk, problem, file, manuscript?.start ?? 0));
  if (!report || hasErrors(problems)) return { html: undefined, isDraft, faults, photos: [] };
  const written = manuscript?.at("title");
  const isTitled = typeof written === "string" || ("page" in subject && story.bytes !== undefined);
  const title = (isTitled && (report.title ?? `${written}`)) || story.name;
  return { ...(await printed(desk, { ...report, title })), isDraft, faults };
}
