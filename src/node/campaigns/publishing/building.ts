import { join } from "node:path";
import type { Problem } from "../../../core/input/problem.ts";
import { type BuildOptions, type Built, buildSite } from "../../build/build.ts";
import { BuiltHistory } from "../../build/history.ts";
import { loadRenderer } from "../../build/renderer.ts";
import { leftOutOfPublic } from "../../public/public-folder.ts";
import { readSite } from "./volumes.ts";

export interface BuildReport {
  readonly built: Built;
  /** As it was asked for, links unresolved. */
  readonly out: string;
  readonly pages: number;
  /** Players remember what they read, so the GM should know which turns a build rewrites. */
  readonly rewritten: readonly { title: string; name: string; count: number; first: number }[];
  /** The files of `public/` that are not published. */
  readonly leftOut: readonly string[];
}

/** Is told of each step as it ends, since a later one may fail. */
export interface BuildListener {
  warned(warnings: readonly Problem[]): void;
  built(report: BuildReport): void;
}

function reportOf(built: Built, out: string): BuildReport {
  const { site, files, cache } = built;
  const rewritten = site.volumes.flatMap(({ chronicle }) => {
    const { slug: name, title } = chronicle;
    const revisions = new BuiltHistory(cache, name).record(chronicle);
    return revisions[0] ? [{ title, name, count: revisions.length, first: revisions[0].turn }] : [];
  });
  const pages = files.filter(({ address }) => address.endsWith(".html")).length;
  return { built, out, pages, rewritten, leftOut: leftOutOfPublic(site.root) };
}

export async function build(
  root: string,
  { out = join(root, "dist"), mayErase, next }: BuildOptions & { readonly out?: string | undefined },
  listener: BuildListener,
): Promise<Built> {
  const [{ site, warnings }, renderer] = await Promise.all([readSite(root, false), loadRenderer()]);
  listener.warned(warnings);
  const report = async (built: Built): Promise<void> => {
    listener.built(reportOf(built, out));
    await next?.(built);
  };
  return buildSite(site, out, renderer, { mayErase, next: report });
}
