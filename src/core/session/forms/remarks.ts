import type { Key } from "../../edit/edit.ts";

/** Something to say beside one place of a form: what is wrong there, or what a formula comes to. */
export interface Remark {
  readonly path: readonly Key[];
  readonly text: string;
  readonly isFault: boolean;
}
