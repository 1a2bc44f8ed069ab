import { describeAs, descriptionOf } from "./digest.ts";

/** What is known of an object without reading it: enough to hash it, and its fields that are no objects. */
export interface Outline {
  readonly description: string;
  readonly fields: object;
}

export function outlineOf(value: object): Outline {
  const fields = Object.entries(value).filter(([, field]) => typeof field !== "object");
  return { description: descriptionOf(value), fields: Object.fromEntries(fields) };
}

/** Passes for an object that never changes, and fetches it only if more than its outline is asked for. */
export function standIn<T extends object>({ description, fields }: Outline, fetch: () => T): T {
  let fetched: T | undefined;
  const whole = (): T => (fetched ??= fetch());
  const proxy = new Proxy(fields, {
    get: (_, key) => Reflect.get(key in fields ? fields : whole(), key),
    has: (_, key) => key in whole(),
    ownKeys: () => Reflect.ownKeys(whole()),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(whole(), key),
  });
  describeAs(proxy, description);
  return proxy as T;
}
