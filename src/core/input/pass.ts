import { things } from "./messages/values.ts";
import type { Slot } from "./slot.ts";
import { Spelling } from "./spelling.ts";

export const pass = new Spelling(things.order, ["pass" as const], () => ["passe", "none", "aucun", "rien"]);

export const isPass = ({ text }: Slot): boolean => text !== undefined && pass.find(text) !== undefined;
