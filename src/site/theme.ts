import { createApp } from "astro/app/entrypoint";
import type { Page } from "../core/chronicle/theme.ts";
import { rooted } from "../drawing/images.ts";
import { ADDRESS } from "./addresses.ts";
import type { Framed } from "./frame.ts";
import { PageWriter } from "./page-writer.ts";

export { dispatchPage } from "./plan/dispatches.ts";
export { pagesOf } from "./plan/edition.ts";
export { proofPage } from "./plan/proof.ts";

const STYLESHEET = /<link rel="stylesheet" href="\/([^"]*)">/;
const app = createApp({ streaming: false });

export async function render({ address, props }: Page): Promise<string> {
  const framed = props as unknown as Framed;
  const locals: App.Locals = { props: framed, writer: new PageWriter(address, framed) };
  const response = await app.render(new Request(`http://theme.invalid/${props.route}`), { locals });
  if (!response.ok) throw new Error(`The theme could not render ${address}`, { cause: locals.error });
  const { root } = locals.writer;
  // Astro adds this one link itself, from the root of the host. The 404 page is served at any depth, and has its own style.
  const link = address === ADDRESS.missing ? "" : `<link rel="stylesheet" href="${root}$1">`;
  return rooted(await response.text(), root).replace(STYLESHEET, link);
}
