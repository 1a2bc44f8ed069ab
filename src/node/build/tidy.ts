import { isRecord, remembered } from "../../core/basics/collections.ts";

const tidiedObject = remembered((value: Record<string, unknown>): object => {
  if (Array.isArray(value)) return value.map(tidied);
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) if (value[key] !== undefined) copy[key] = tidied(value[key]);
  return copy;
});

/** Plain data with its keys sorted, and without those that hold nothing. What was shared is still shared. */
export const tidied = <T>(value: T): T => (isRecord(value) ? (tidiedObject(value) as T) : value);
