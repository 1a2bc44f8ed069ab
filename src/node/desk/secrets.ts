import * as z from "zod";
import { hashOf } from "../build/digest.ts";
import { OwnFiles } from "./own-files.ts";

/** A referee sees everything. A GM who plays sees what that player may. */
export const role = z.union([z.literal("referee"), z.strictObject({ plays: z.string().max(200) })]);
export type Role = z.infer<typeof role>;

/** Thrown in place of an answer that holds secrets. */
export class Secret extends Error {}

/** What every player may read. Any other file of a campaign may hold orders, keys, or land under fog. */
export const isOpenFile = (file: string): boolean =>
  /^(?:public\/|content\/(?:[^/]+$|[^/]+\/(?:campaign\.ya?ml$|pages\/|reports\/)))/i.test(file);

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
