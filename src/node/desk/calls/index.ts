import type * as z from "zod";
import { files } from "./files.ts";
import { history } from "./history.ts";
import { keeping } from "./keeping.ts";
import { links } from "./links.ts";
import { map } from "./map.ts";
import { orders } from "./orders.ts";
import { players } from "./players.ts";
import { publish } from "./publish.ts";
import { rules } from "./rules.ts";
import { settings } from "./settings.ts";
import { shell } from "./shell.ts";
import { start } from "./start.ts";
import { stories } from "./stories.ts";
import { unsaved } from "./unsaved.ts";
import { week } from "./week.ts";

/** All that the page can ask, in one module for each screen. */
export const CALLS = {
  files,
  history,
  keeping,
  links,
  map,
  orders,
  players,
  publish,
  rules,
  settings,
  shell,
  start,
  stories,
  unsaved,
  week,
};

type Modules = typeof CALLS;

type Named = {
  [Module in keyof Modules]: {
    [Name in keyof Modules[Module] & string]: [`${Module}.${Name}`, Modules[Module][Name]];
  }[keyof Modules[Module] & string];
}[keyof Modules];

type Calls = { [Entry in Named as Entry[0]]: Entry[1] };

/** `files.read`. */
export type CallName = keyof Calls;
export type Input<Name extends CallName> = z.input<Calls[Name]["input"]>;
export type Output<Name extends CallName> = Awaited<ReturnType<Calls[Name]["answer"]>>;
