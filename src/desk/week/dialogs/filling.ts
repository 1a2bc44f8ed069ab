import { useUnsaved } from "../../shell/unsaved.ts";
import { useWeek } from "../context.ts";

export interface Filling<T> {
  readonly value: T;
  /** What was being typed is dropped, since what it was to replace has changed. */
  readonly isOutdated: boolean;
  set(value: T): void;
  forget(): void;
}

/** A form's state, which outlives a closed tab. */
export function useFilling<T>(name: string, saved: T): Filling<T> {
  const base = JSON.stringify([saved]);
  const { text, isOutdated, set, forget } = useUnsaved(`week/${useWeek().week.number}/${name}`, base);
  return {
    value: (isOutdated ? saved : JSON.parse(text)[0]) ?? saved,
    isOutdated,
    set: (value) => set(JSON.stringify([value]), base),
    forget,
  };
}
