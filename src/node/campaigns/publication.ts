import { join } from "node:path";
import { read } from "../../core/input/field.ts";
import { mapping } from "../../core/input/shapes.ts";
import { Slot } from "../../core/input/slot.ts";
import { text } from "../../core/input/values.ts";
import { parseYaml } from "../../core/input/yaml.ts";
import type { Language } from "../../core/language/phrase.ts";
import { say } from "../../core/language/say.ts";
import { Cache } from "../build/cache.ts";
import { replaceFile } from "../files/replace.ts";
import type { Destination } from "../git/destination.ts";
import { withoutPasswords } from "../git/git.ts";
import { says } from "../git/messages.ts";
import { contentOf } from "./locate.ts";

const STEM = "publish";
/** The cache keeps the address as it was typed, since a token in it must not travel with the sources. */
const NOTE = "destination";

const keys = mapping({}, { remote: text, branch: text, edition: text });

/** Where a site was last published, and the git tree that was sent. */
export interface Publication extends Destination {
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
  if (!file || content.read(file).text !== record) replaceFile(join(content.path, file ?? `${STEM}.yaml`), record);
}
