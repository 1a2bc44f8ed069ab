import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Value } from "../core/language/phrase.ts";
import { Refusal } from "../core/language/refusal.ts";
import { label, type Voice } from "../core/language/say.ts";

export type Say = (value: Value) => string;

/** The language of the components within, and their names for players and places. */
export const Speech = createContext<Voice>({ language: "en" });

export function useSay(): Say {
  const voice = useContext(Speech);
  return (value) => label(value, voice);
}

/** Why the rules refuse an action, if they do. */
export function refusalOf(action: () => void): Value | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}
