import type { Settings } from "../../chronicle/site.ts";
import { mapping } from "../fields/collections.ts";
import { colour } from "../fields/colours.ts";
import { read, refined, refuse } from "../fields/field.ts";
import { language } from "../fields/languages.ts";
import { reference, text } from "../fields/values.ts";
import { says } from "../messages/values.ts";
import { Slot } from "../slot.ts";
import { parseYaml } from "../yaml/parse.ts";
import type { Folder } from "./folder.ts";

/** The site's address, ending in a slash. */
export function siteUrl(typed: string): string | undefined {
  const whole = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) return undefined;
  return url.href.replace(/\/?(?:index\.html)?$/, "/");
}

const url = refined(text, (typed, slot) => siteUrl(typed) ?? refuse(slot, says.notAUrl({ typed })));
const colours = mapping({}, { accent: colour, paper: colour, ink: colour });

export const siteKeys = mapping({}, { title: text, language, url, logo: reference, stylesheet: reference, colours });

/** What site.yaml says. The title and the language are left open, since the campaigns can supply them. */
export type WrittenSettings = Omit<Settings, "title" | "language"> & {
  readonly [Key in "title" | "language"]?: Settings[Key] | undefined;
};

export function readSettings(content: Folder, assets: Folder | undefined): WrittenSettings {
  const file = content.findYaml("site");
  if (!file) return { colours: {} };
  const written = read(siteKeys, Slot.root(parseYaml(content.read(file))));
  const asset = (slot: Slot | undefined): string | undefined => {
    if (!slot) return undefined;
    const name = read(text, slot)
      .replaceAll("\\", "/")
      .replace(/^(?:\.?\/)?(?:public\/)?/, "");
    return assets?.find(name) ?? refuse(slot, says.notInPublic({ name }));
  };
  const { accent, paper, ink } = written.colours ?? {};
  return {
    title: written.title,
    language: written.language,
    url: written.url,
    logo: asset(written.logo),
    stylesheet: asset(written.stylesheet),
    colours: { accent, paper, ink },
  };
}
