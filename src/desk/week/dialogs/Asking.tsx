import type { JSX } from "preact";
import { Failed } from "../../controls/Answer.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import type { Asked } from "../../shell/calls.ts";
import { useWeek } from "../context.ts";

interface Props<T> {
  readonly title: string;
  readonly asked: Asked<T>;
  children(answer: T): JSX.Element;
}

/** A dialog opens only once it has its fields, so that the keyboard starts on the first. */
export function Asking<T>({ title, asked: { answer, failure }, children }: Props<T>): JSX.Element | null {
  const { begin } = useWeek();
  if (answer !== undefined) return children(answer);
  return failure ? (
    <Dialog title={title} onClose={() => begin()}>
      <Failed failure={failure} />
    </Dialog>
  ) : null;
}
