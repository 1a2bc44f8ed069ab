/** Picture files without their metadata. The pixels are copied and not encoded anew, so nothing that shows is changed. */

/** Of a JPEG's notes, only those that say how to read its colours. */
const OF_COLOURS = /^(?:\xe0..JFIF\0|\xe2..ICC_PROFILE\0|\xee..Adobe)/s;
const PNG_CHUNKS = /^(?:IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|bKGD|pHYs|acTL|fcTL|fdAT)$/;
const WEBP_CHUNKS = /^(?:VP8[ LX]|ALPH|ANIM|ANMF|ICCP)$/;
const GIF_EXTENSIONS = /^(?:\xf9|\xff.(?:NETSCAPE2\.0|ICCRGBG1))/s;

/** Where the next marker is, past the pixels that follow a scan's heading. */
function nextMarker(bytes: Buffer, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const code = bytes[at + 1] ?? 0;
    if (code !== 0 && code !== 0xff && (code < 0xd0 || code > 0xd7)) return at;
  }
  return bytes.length;
}

/** Whatever follows the picture's end goes too: phones put a second picture or a film there. */
export function bareJpeg(bytes: Buffer): Buffer {
  const kept = [bytes.subarray(0, 2)];
  for (let at = nextMarker(bytes, 2); at < bytes.length; ) {
    const code = bytes.readUInt8(at + 1);
    if (code === 0xd9) return Buffer.concat([...kept, bytes.subarray(at, at + 2)]);
    const end = nextMarker(bytes, at + 2 + bytes.readUInt16BE(at + 2));
    if (code < 0xe0 || OF_COLOURS.test(bytes.toString("latin1", at + 1, at + 16))) kept.push(bytes.subarray(at, end));
    at = end;
  }
  return Buffer.concat(kept);
}

export function barePng(bytes: Buffer): Buffer {
  const kept = [bytes.subarray(0, 8)];
  for (let at = 8, name = ""; at + 8 <= bytes.length && name !== "IEND"; ) {
    const end = at + 12 + bytes.readUInt32BE(at);
    name = bytes.toString("latin1", at + 4, at + 8);
    if (PNG_CHUNKS.test(name)) kept.push(bytes.subarray(at, end));
    at = end;
  }
  return Buffer.concat(kept);
}

export function bareWebp(bytes: Buffer): Buffer {
  const kept = [bytes.subarray(0, 12)];
  for (let at = 12; at + 8 <= Math.min(bytes.length, 8 + bytes.readUInt32LE(4)); ) {
    const size = bytes.readUInt32LE(at + 4);
    const end = at + 8 + size + (size % 2);
    if (WEBP_CHUNKS.test(bytes.toString("latin1", at, at + 4))) kept.push(bytes.subarray(at, end));
    at = end;
  }
  const bare = Buffer.concat(kept);
  bare.writeUInt32LE(bare.length - 8, 4);
  // Two flags of the heading announce EXIF and XMP.
  if (bare.toString("latin1", 12, 16) === "VP8X") bare.writeUInt8(bare.readUInt8(20) & ~0b1100, 20);
  return bare;
}

export function bareGif(bytes: Buffer): Buffer {
  const paletteSize = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteSize(bytes.readUInt8(10));
  const kept = [bytes.subarray(0, at)];
  while (bytes[at] === 0x2c || bytes[at] === 0x21) {
    const isFrame = bytes[at] === 0x2c;
    let end = at + (isFrame ? 11 + paletteSize(bytes.readUInt8(at + 9)) : 2);
    while (bytes[end]) end += 1 + bytes.readUInt8(end);
    if (isFrame || GIF_EXTENSIONS.test(bytes.toString("latin1", at + 1, at + 14)))
      kept.push(bytes.subarray(at, end + 1));
    at = end + 1;
  }
  return Buffer.concat([...kept, Buffer.from(";")]);
}

/** A drawing without its author, its editor's folders and its comments. */
export const bareSvg = (text: string): string =>
  text.replace(
    /(<!\[CDATA\[.*?\]\]>)|<!--.*?-->|<((?:\w+:)?(?:metadata|xmpmeta|RDF))\b(?:[^>]*\/>|.*?<\/\2\s*>)|\s(?:sodipodi:(?:docname|docbase|absref)|inkscape:export-filename)="[^"]*"/gs,
    "$1",
  );
