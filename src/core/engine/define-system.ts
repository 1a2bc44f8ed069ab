import { list, wholeFile } from "../input/fields/collections.ts";
import { COMMON_KEYS } from "../input/messages/keys.ts";
import type { Game } from "./context.ts";
import { rulingKeys } from "./replay/ruling-keys.ts";
import type { System } from "./system.ts";

/** Gives a system's files its glossary, and forgets its own types, which the engine never looks inside. */
export function defineSystem<G extends Game>(
  typed: Omit<System<G>, "glossary"> & Partial<Pick<System, "glossary">>,
): System {
  const system = { glossary: COMMON_KEYS, ...typed } as unknown as System;
  const { glossary, keys } = system;
  const tables = wholeFile(keys.tables, glossary);
  const setup = wholeFile(keys.setup, glossary, { "house-rules": keys.tables });
  const orders = wholeFile(keys.orders, glossary, { "house-rules": keys.tables, rulings: list(rulingKeys(system)) });
  return { ...system, keys: { tables, setup, orders } };
}
