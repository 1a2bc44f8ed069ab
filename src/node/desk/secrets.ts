import * as z from "zod";
import { hashOf } from "../build/memory/digest.ts";
import { OwnFiles } from "./own-files.ts";

/** A referee sees everything. A GM who plays sees what that player may. */
export const role = z.union([z.literal("referee"), z.strictObject({ plays: z.string().max(200) })]);
export type Role = z.infer<typeof role>;

/** Thrown in place of an answer that holds secrets. */
export class Secret extends Error {}

/** What a file of the site may give away. Whatever is not known to be open, such as keys or kept slips, is private. */
export function natureOf(file: string): "open" | "setup" | "land" | "turn" | "private" {
  const [, own] = /^content\/[^/]+\/(.+)/s.exec(file) ?? [];
  if (own === undefined || /^(?:pages|reports)\//i.test(own)) return "open";
  if (/^campaign\.ya?ml$/i.test(own)) return "setup";
  if (/^map\.ya?ml$/i.test(own)) return "land";
  return /^turns(?:\/|$)/i.test(own) ? "turn" : "private";
}

/** Who sits at this desk is no fact of the campaign, so it is not written in its files. */
export class Roles {
  readonly #kept: OwnFiles;

  constructor(root: string) {
    this.#kept = new OwnFiles(root, "roles");
  }

  in(campaign: string): Role | undefined {
    return this.#kept.data(hashOf(campaign), role);
  }

  choose(campaign: string, chosen: Role): void {
    this.#kept.write(hashOf(campaign), JSON.stringify(chosen));
  }
}
