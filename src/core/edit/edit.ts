export type Key = string | number;

/** A value to write. `null` leaves a key with nothing after its colon. */
export type Written = string | number | boolean | null | readonly Written[] | { readonly [key: string]: Written };

/** One change to the keys of a file. Its path starts at the top of the file. */
export type Edit =
  | { readonly op: "set" | "append"; readonly path: readonly Key[]; readonly value: Written }
  | { readonly op: "remove"; readonly path: readonly Key[] }
  | { readonly op: "move"; readonly path: readonly Key[]; readonly to: number };
