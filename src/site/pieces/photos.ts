import type { Photo } from "../../core/chronicle/story.ts";
import { FRAME } from "../messages/frame.ts";
import type { PageWriter } from "../page-writer.ts";
import type { Embeds } from "../plan/embeds.ts";
import { html, type Markup } from "./markup.ts";

/** How wide a photo is shown, for the browser to choose among its sizes. */
const SHOWN = {
  cover: "(min-width: 64rem) 60rem, 100vw",
  plate: "(min-width: 44rem) 40rem, 100vw",
  thumbnail: "(min-width: 44rem) 20rem, 50vw",
} as const;

/** Made of spans, since Markdown puts a picture inside a paragraph. It links to its largest size. */
export function photo(
  writer: PageWriter,
  { pictures, isForPrint }: Embeds,
  { file, caption, width }: Photo,
  use: keyof typeof SHOWN,
): Markup {
  const picture = pictures[file];
  const largest = picture?.sizes.at(-1);
  if (!picture || !largest) return html`${caption}`;
  const full = writer.href(largest.address);
  const sizes = picture.sizes.map(({ address, width }) => `${writer.href(address)} ${width}w`).join(", ");
  const image = html`<img src="${full}" srcset="${sizes}" sizes="${SHOWN[use]}" width="${picture.width}" height="${picture.height}" alt="${caption || writer.say(FRAME.photo())}"${use !== "cover" && !isForPrint && html` loading="lazy"`}>`;
  return html`<span class="photo ${use}"${width !== undefined && use === "plate" && html` style="max-width:${width}px"`}><a href="${full}">${image}</a>${caption && html`<span class="caption" aria-hidden="true">${caption}</span>`}</span>`;
}

export const gallery = (writer: PageWriter, embeds: Embeds, photos: readonly Photo[]): Markup =>
  html`<span class="gallery">${photos.map((each) => photo(writer, embeds, each, photos.length > 1 ? "thumbnail" : "plate"))}</span>`;
