/** Google Docs writes each picture into its Markdown, as megabytes of text. */
const INLINE = /data:image\/(png|jpe?g|gif|webp);base64,([A-Za-z\d+/=]+)/g;

export const digestOf = (data: string | Uint8Array): string =>
  // Loaded on need, since every command comes this way.
  process.getBuiltinModule("node:crypto").createHash("sha256").update(data).digest("hex").slice(0, 16);

/** With a digest in place of each picture, which a story then names as `note.md/digest.png`. */
export function withoutInlinePictures(bytes: Buffer): Buffer {
  if (!bytes.includes(";base64,")) return bytes;
  const text = bytes
    .toString("latin1")
    .replace(INLINE, (_, format, data) => `data:image/${format};digest,${digestOf(data)}`);
  return Buffer.from(text, "latin1");
}

export function inlinePicture(bytes: Buffer, name: string): Buffer | undefined {
  for (const [, format, data = ""] of bytes.toString("latin1").matchAll(INLINE)) {
    if (name === `${digestOf(data)}.${format}`) return Buffer.from(data, "base64");
  }
  return undefined;
}
