/** The same as `make`, save that whoever asks while it is under way shares its result. Nothing is kept afterwards. */
export function sharedMeanwhile<T>(make: () => Promise<T>): () => Promise<T> {
  let underWay: Promise<T> | undefined;
  return () => (underWay ??= make().finally(() => (underWay = undefined)));
}
