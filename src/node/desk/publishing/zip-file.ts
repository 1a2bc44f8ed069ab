/** A download, named with today's date as the GM's own calendar has it. */
export function zipFile(bytes: Uint8Array, nameOn: (day: string) => string): File {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return new File([bytes as Uint8Array<ArrayBuffer>], nameOn(day));
}
