import { areAlike, rebased, tidied } from "../../core/edit/differences.ts";
import type { Plain } from "../../core/input/yaml/node.ts";
import { useSettled } from "../controls/settled.ts";
import { useUnsaved } from "../shell/unsaved.ts";

export interface Draft {
  readonly value: Plain;
  /** As it was when the typing last paused. */
  readonly settled: Plain;
  readonly isChanged: boolean;
  set(value: Plain | undefined): void;
  forget(): void;
}

/** What is being typed in a form. It outlives the tab, and takes in whatever is saved elsewhere meanwhile. */
export function useDraft(name: string, saved: Plain): Draft {
  const savedText = JSON.stringify(saved);
  const { text, base, isOutdated, set, forget } = useUnsaved(name, savedText);
  const value: Plain = (isOutdated ? rebased(JSON.parse(base), JSON.parse(text), saved) : JSON.parse(text)) ?? {};
  return {
    value,
    settled: JSON.parse(useSettled(JSON.stringify(value))),
    isChanged: !areAlike(tidied(value), tidied(saved)),
    set: (next) => set(JSON.stringify(next ?? {}), savedText),
    forget,
  };
}
