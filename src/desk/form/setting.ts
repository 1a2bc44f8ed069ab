import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Key } from "../../core/edit/edit.ts";
import type { Plain } from "../../core/input/yaml/node.ts";
import type { Form } from "../../core/session/forms/form.ts";
import type { Remark } from "../../core/session/forms/remarks.ts";

/** One place of a form, and what is written there. */
export interface Setting<F extends Form = Form> {
  readonly form: F;
  readonly label: string;
  readonly help?: string | undefined;
  readonly path: readonly Key[];
  readonly value: Plain | undefined;
  /** What it is unless the club says otherwise. */
  readonly usual?: Plain | undefined;
  /** Its label is already in sight, over it. */
  readonly isHeaded?: boolean;
  onChange(value: Plain | undefined): void;
}

/** A group of settings, which is told how to draw those within it. */
export type Group<F extends Form> = Setting<F> & { draw(setting: Setting): ComponentChildren };

export const Remarks = createContext<readonly Remark[]>([]);

/** Those on a place, or on anything within it. */
export const useRemarks = (path: readonly Key[]): Remark[] =>
  useContext(Remarks).filter((remark) => path.every((key, depth) => `${remark.path[depth]}` === `${key}`));

/** Whether it fits on a line. */
export const isShort = (form: Form): boolean =>
  form.kind === "either" ? isShort(form.other) : !["list", "keyed", "mapping"].includes(form.kind);

export const blankOf = (form: Form): Plain =>
  form.kind === "either" ? blankOf(form.other) : form.kind === "list" ? [] : isShort(form) ? "" : {};

/** One item needs no brackets. */
export const itemsOf = (value: Plain | undefined): Plain[] => (Array.isArray(value) ? value : value ? [value] : []);

export const textOf = (value: Plain | undefined): string => (typeof value === "string" ? value : "");
