import { things } from "../messages/values.ts";
import type { Slot } from "../slot.ts";
import { spellingOf } from "../words/spelling.ts";

export const pass = spellingOf(things.order, { pass: { en: "pass", fr: "passe", also: ["none", "aucun", "rien"] } });

export const isPass = ({ text }: Slot): boolean => text !== undefined && pass.find(text) !== undefined;
