import type * as z from "zod";
import type { Desk } from "./desk.ts";
import type { WritingDesk } from "./writing-desk.ts";

/** Something that the page may ask of the server. It answers with plain data, or with a `File` to save. */
export type Call<Input extends z.ZodType = z.ZodType, Output = unknown> =
  Question<Input, Output> | Action<Input, Output>;

interface Question<Input extends z.ZodType, Output> {
  readonly kind: "question";
  readonly input: Input;
  answer(input: z.output<Input>, desk: Desk): Output | Promise<Output>;
}

interface Action<Input extends z.ZodType, Output> {
  readonly kind: "action";
  readonly input: Input;
  answer(input: z.output<Input>, desk: WritingDesk): Output | Promise<Output>;
}

/** A call that changes none of the GM's files. */
export const question = <Input extends z.ZodType, Output>(
  input: Input,
  answer: Question<Input, Output>["answer"],
): Question<Input, Output> => ({ kind: "question", input, answer });

/** A call that may change them. It has the site to itself, and is refused if the page shows files that have since changed. */
export const action = <Input extends z.ZodType, Output>(
  input: Input,
  answer: Action<Input, Output>["answer"],
): Action<Input, Output> => ({ kind: "action", input, answer });
