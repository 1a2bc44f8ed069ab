import { slug } from "../../language/fold.ts";
import { partsOf } from "../file-names.ts";
import type { Position } from "../problem.ts";
import { pathFrom, type Scope } from "./scope.ts";

/** Stands for the site while a relative link is resolved. */
const SITE = "https://site.invalid";

export const pageSlug = (file: string): string => slug(partsOf(file).name);

/** A link to a turn's or a lore page's file leads to its page. */
function pageOf(file: string, { address }: Scope): string | undefined {
  const campaign = address.split("/")[1];
  const [, folder, name = ""] = /^(turns|pages)\/([^/]+\.(?:mdx?|ya?ml))$/i.exec(file) ?? [];
  if (!folder) return undefined;
  const page = folder.toLowerCase() === "turns" ? `turns/${Number(/\d+/.exec(name))}` : `pages/${pageSlug(name)}`;
  return `/${campaign}/${page}/`;
}

/** Where a link leads, or nothing if it is of a kind that could run code. */
export function hrefOf(position: Position, typed: string, scope: Scope): string | undefined {
  if (typed.startsWith("#")) return typed;
  const page = pageOf(pathFrom(position, typed, scope), scope);
  const whole = page ?? (typed.startsWith("www.") ? `https://${typed}` : typed);
  if (!URL.canParse(whole, SITE + scope.address)) return undefined;
  const url = new URL(whole, SITE + scope.address);
  if (url.origin === SITE) return url.pathname.replace(/^\/+/, "/") + url.search + url.hash;
  return /^(?:https?|mailto):$/.test(url.protocol) ? url.href : undefined;
}
