import type { APIRoute } from "astro";
import { propsOf } from "../frame.ts";
import { html } from "../pieces/markup.ts";
import type { SitemapProps } from "../plan/feeds.ts";

export const GET: APIRoute = (context) => {
  const entries = propsOf<SitemapProps>(context).links.map((link) => html`<url><loc>${link}</loc></url>\n`);
  const sitemap = html`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries}</urlset>
`;
  return new Response(sitemap.toString());
};
