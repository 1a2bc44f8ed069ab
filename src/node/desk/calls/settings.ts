import * as z from "zod";
import { oneLine } from "../../../core/edit/writing.ts";
import { siteKeys, siteUrl } from "../../../core/input/files/settings.ts";
import { COMMON_KEYS } from "../../../core/input/messages/keys.ts";
import { Guide } from "../../../core/input/words/guide.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { say } from "../../../core/language/say.ts";
import { KeyedFile } from "../../../core/session/forms/keyed-file.ts";
import { hashOf } from "../../build/memory/digest.ts";
import { CONTENT, contentOf } from "../../campaigns/locate.ts";
import { says as publishing } from "../../campaigns/messages/publishing.ts";
import { writtenSettingsOf } from "../../campaigns/site.ts";
import { action, question } from "../call.ts";
import type { Change } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/publish.ts";

const LOGO_SIDE = 512;
/** One that the desk made, and so may remove. */
const OUR_LOGO = /^logo-[\da-f]{8}\.png$/;

const line = z.string().max(2000).transform(oneLine).optional();

/** site.yaml with these values. An empty one is taken out. */
function settingsWith(desk: Desk, values: Readonly<Record<string, string | undefined>>): Change {
  const content = contentOf(desk.root);
  const name = content.findYaml("site");
  const source = name ? content.read(name) : { path: content.pathOf("site.yaml"), text: "" };
  let keyed = new KeyedFile(source, Guide.to(siteKeys, COMMON_KEYS), desk.language);
  for (const [key, value] of Object.entries(values))
    if (value !== undefined) keyed = keyed.with([key], value || undefined);
  return { file: `${CONTENT}/${name ?? "site.yaml"}`, before: name && source.text, after: keyed.source.text };
}

async function asLogo(bytes: Buffer, file: string): Promise<Buffer> {
  const { upright } = await import("../../build/pictures/images.ts");
  return upright({ bytes, file }, LOGO_SIDE, (image) =>
    image.resize(LOGO_SIDE, LOGO_SIDE, { fit: "inside", withoutEnlargement: true }).png().toBuffer(),
  );
}

export const settings = {
  read: question(z.object({}), async (_, { root, site, language: spoken }) => {
    const { title = "", url = "", logo, language = spoken } = writtenSettingsOf(root);
    const bytes = logo && site.sources.read(`public/${logo}`);
    const shown = bytes && (await asLogo(bytes, logo).catch(() => undefined));
    return {
      title,
      usualTitle: say(publishing.siteTitle(), { language }),
      url,
      logo: shown ? `data:image/png;base64,${shown.toString("base64")}` : undefined,
    };
  }),

  save: action(z.object({ title: line, url: line }), async ({ title, url: typed }, desk) => {
    const url = typed && siteUrl(typed);
    if (typed && !url) throw new Refusal(says.notAUrl());
    await desk.changeSite(says.settings(), [settingsWith(desk, { title, url })]);
  }),

  /** Without a picture, the site goes back to having none. */
  setLogo: action(z.object({ picture: z.file().optional() }), async ({ picture }, desk) => {
    const { sources } = desk.site;
    const bytes = picture && (await asLogo(Buffer.from(await picture.arrayBuffer()), `${desk.root}/${picture.name}`));
    const [logo, former = ""] = [
      bytes ? `logo-${hashOf(bytes).slice(0, 8)}.png` : "",
      writtenSettingsOf(desk.root).logo,
    ];
    const put = (name: string, after?: Buffer): Change => ({
      file: `public/${name}`,
      before: sources.read(`public/${name}`),
      after,
    });
    await desk.changeSite(says.logo(), [
      ...(bytes ? [put(logo, bytes)] : []),
      settingsWith(desk, { logo }),
      ...(OUR_LOGO.test(former) && former !== logo ? [put(former)] : []),
    ]);
  }),
};
