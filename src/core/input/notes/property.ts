/** One key of a note's front matter. */
export interface NoteProperty {
  readonly key: string;
  /** Its value, or the items of its list, without quotes. */
  readonly values: readonly string[];
}
