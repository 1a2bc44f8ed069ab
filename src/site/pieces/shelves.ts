import { ADDRESS } from "../addresses.ts";
import { LORE } from "../messages/lore.ts";
import type { PageWriter } from "../page-writer.ts";
import type { ListedPage, Shelf } from "../records/shelves.ts";
import { html, type Markup } from "./markup.ts";

function entry(writer: PageWriter, { slug, title, draft }: ListedPage): Markup {
  const address = ADDRESS.lore(slug);
  const isHere = writer.address === writer.frame.folder + address;
  return html`<li><a href="${writer.to(address)}"${isHere && html` aria-current="page"`}>${title}${draft && html` <small>(${writer.say(LORE.isDraft())})</small>`}</a></li>`;
}

export const pageList = (writer: PageWriter, pages: readonly ListedPage[]): Markup =>
  html`${pages.length > 0 && html`<ul class="leaves">${pages.map((page) => entry(writer, page))}</ul>`}`;

/** Its folders fold with no script. An anchor lies inside its folder, so that a browser opens the way to it. */
export function tree(writer: PageWriter, { pages, shelves }: Shelf, isOpen: boolean): Markup {
  const folder = (shelf: Shelf): Markup =>
    html`<details${(isOpen || shelves.length === 1) && html` open`}><summary>${shelf.name} <small>${shelf.count}</small></summary><div id="${shelf.anchor}">${tree(writer, shelf, isOpen)}</div></details>`;
  return html`${shelves.map(folder)}${pageList(writer, pages)}`;
}
