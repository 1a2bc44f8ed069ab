/** What the page and its server say to each other. Both load this file, so it uses nothing of Node's. */

/** A problem, worded. */
export interface Fault {
  readonly severity: "error" | "warning";
  /** From the site's folder. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  /** The line as it should probably read. */
  readonly corrected?: string | undefined;
}

/** What a change would do to the turns that are finished. */
export interface Consequences {
  readonly turns: readonly { readonly number: number; readonly removed: string[]; readonly added: string[] }[];
  readonly errors: readonly Fault[];
}

export type Failure =
  | { readonly kind: "refused"; readonly message: string; readonly faults: readonly Fault[] }
  /** The answer holds secrets, which the GM has not asked to see. */
  | { readonly kind: "secret" }
  /** Nothing was written: the GM is to see this first. */
  | { readonly kind: "rewrites"; readonly consequences: Consequences };

/** Where the GM stands as a call is made. It travels in the address. */
export interface Circumstances {
  /** The name of its folder. */
  readonly campaign?: string;
  /** The version of the files that the page shows. */
  readonly seen?: string;
  /** Set once the GM has asked to see secrets. */
  readonly peeking?: "yes";
  /** Set once the GM has seen what the change rewrites. */
  readonly agreed?: "yes";
}

/** Each answer says which version of the files it left. */
export const VERSION = "chronicle-version";
export const FILE_NAME = "chronicle-file";

/** A call's input as JSON, or as a form if it holds files. */
export function pack(input: unknown): string | FormData {
  const form = new FormData();
  let files = 0;
  const json = JSON.stringify(input ?? {}, (_, value: unknown) => {
    if (!(value instanceof File)) return value;
    form.set(`${++files}`, value);
    return { $file: `${files}` };
  });
  form.set("input", json);
  return files > 0 ? form : json;
}

export const isForm = (request: Request): boolean =>
  request.headers.get("content-type")?.startsWith("multipart/") ?? false;

export async function unpack(request: Request): Promise<unknown> {
  if (!isForm(request)) return request.json();
  const form = await request.formData();
  return JSON.parse(`${form.get("input")}`, (_, value) => (value?.$file ? form.get(value.$file) : value));
}

/** What a call answered: data, nothing, or a file to save. */
export async function answerIn(response: Response): Promise<unknown> {
  const name = response.headers.get(FILE_NAME);
  return name ? new File([await response.blob()], decodeURIComponent(name)) : (await response.json()).answer;
}
