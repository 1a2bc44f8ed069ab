import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { mapping } from "../../../core/input/fields/collections.ts";
import { read } from "../../../core/input/fields/field.ts";
import { text } from "../../../core/input/fields/values.ts";
import { Slot } from "../../../core/input/slot.ts";
import { parseYaml } from "../../../core/input/yaml/parse.ts";
import type { Language } from "../../../core/language/phrase.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { say } from "../../../core/language/say.ts";
import type { Built } from "../../build/build.ts";
import { Cache } from "../../build/memory/cache.ts";
import { replaceFile } from "../../files/replace.ts";
import { pushSite } from "../../git/branch.ts";
import { type Destination, destinationOf } from "../../git/destination.ts";
import { withoutPasswords } from "../../git/git.ts";
import { says } from "../../git/messages.ts";
import { contentOf } from "../locate.ts";
import { says as publishing } from "../messages/publishing.ts";
import { type BuildListener, build } from "./building.ts";
import { recordTurns } from "./corrections.ts";
import { noteEdition } from "./editions.ts";

const STEM = "publish";
/** The cache keeps the address as it was typed, since a token in it must not travel with the sources. */
const NOTE = "destination";

const keys = mapping({}, { remote: text, branch: text, edition: text });

/** Where a site was last published, and the git tree that was sent. */
interface Publication extends Destination {
  readonly edition: string;
}

export function lastPublication(root: string): Record<keyof Publication, string | undefined> {
  const content = contentOf(root);
  const file = content.findYaml(STEM);
  const noted: Partial<Destination> = JSON.parse(new Cache(root).note(NOTE) ?? "{}");
  const written = file ? read(keys, Slot.root(parseYaml(content.read(file)))) : undefined;
  const isNoted = !written?.remote || written.remote === withoutPasswords(noted.remote ?? "");
  return {
    remote: isNoted ? noted.remote : written.remote,
    branch: written ? written.branch : noted.branch,
    edition: written?.edition,
  };
}

export function recordPublication(root: string, { remote, branch, edition }: Publication, language: Language): void {
  const content = contentOf(root);
  const file = content.findYaml(STEM);
  const values = Object.entries({ remote: withoutPasswords(remote), branch, edition });
  const lines = [
    say(says.heading(), { language }),
    ...values.map(([key, value]) => `${key}: ${JSON.stringify(value)}`),
  ];
  const record = `${lines.join("\n")}\n`;
  new Cache(root).writeNote(NOTE, JSON.stringify({ remote, branch }));
  if (!file || content.read(file).text !== record) replaceFile(content.pathOf(file ?? `${STEM}.yaml`), record);
}

interface PublishOptions extends Partial<Destination> {
  /** What a relative `remote` starts from. */
  readonly cwd: string;
  readonly language: Language;
  readonly mayErase?: boolean | undefined;
}

/** Builds a site and pushes it, by default to where it last went. The address that comes back has no password. */
export async function publish(
  root: string,
  options: PublishOptions,
  listener: BuildListener,
): Promise<Destination & { isNew: boolean }> {
  const last = lastPublication(root);
  const { remote = last.remote, branch = last.branch ?? "gh-pages", mayErase } = options;
  if (!remote) throw new Refusal(publishing.whichRemote());
  const destination = await destinationOf({ remote, branch }, root, options.remote ? options.cwd : root);
  let isNew = false;
  const push = async (built: Built): Promise<void> => {
    const pushed = await pushSite(built, destination, { edition: last.edition, mayErase });
    recordPublication(root, { ...destination, edition: pushed.edition }, options.language);
    recordTurns(root, built.site.volumes, options.language);
    noteEdition(built.site, "git", pushed.edition);
    isNew = pushed.isNew;
  };
  await build(root, { next: push }, listener);
  return { remote: withoutPasswords(destination.remote), branch, isNew };
}

/** Builds a site and zips it for a host that takes an upload. From then on it counts as published. */
export async function packForUpload(root: string, language: Language, listener: BuildListener): Promise<Uint8Array> {
  const { zipOf } = await import("../../files/zip.ts");
  let zip = new Uint8Array();
  const pack = async ({ folder, files, site }: Built): Promise<void> => {
    const entries = files.map(({ address }) => ({ address, make: () => readFile(join(folder, address)) }));
    zip = await buffer(zipOf("", entries));
    recordTurns(root, site.volumes, language);
    noteEdition(site, "upload", lastPublication(root).edition);
  };
  await build(root, { next: pack }, listener);
  return zip;
}
