import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Subject } from "../../node/desk/week/forms.ts";
import type { Week } from "../../node/desk/week/week.ts";

/** What the GM is doing in a dialog. */
export type Task =
  | { readonly kind: "chat"; readonly pasted?: string }
  | { readonly kind: "battle"; readonly id?: string | undefined }
  | { readonly kind: "form"; readonly title: string; readonly subject: Subject }
  | { readonly kind: "dice" | "ruling" | "absences" | "pass" };

/** What every part of the screen knows. */
export interface Workplace {
  readonly week: Week;
  /** With no task, ends the one in hand. */
  begin(task?: Task): void;
  /** Shows a word under the next step, until the step after. */
  note(note: Note): void;
}

export interface Note {
  readonly title: string;
  readonly lines: readonly string[];
  /** For the chat. */
  readonly reply?: string | undefined;
}

export const WorkplaceContext = createContext<Workplace | undefined>(undefined);

export function useWeek(): Workplace {
  const workplace = useContext(WorkplaceContext);
  if (!workplace) throw new Error("This must lie within the WeekScreen");
  return workplace;
}
