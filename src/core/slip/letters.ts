import { type Bytes, utf8 } from "../chronicle/keys.ts";

/** Bytes as letters and digits, since chats format `_`, `*` and `~`. Crockford's alphabet: none looks like another. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

export function concatenated(...parts: readonly ArrayLike<number>[]): Bytes {
  return Uint8Array.from(parts.flatMap((part) => Array.from(part)));
}

export function lettersOf(bytes: Uint8Array): string {
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
  return (bits.match(/.{1,5}/g) ?? []).map((five) => ALPHABET[Number.parseInt(five.padEnd(5, "0"), 2)]).join("");
}

/** As many whole bytes as there are before the first sign that is not of the alphabet. */
export function bytesOf(letters: string): Bytes {
  const bytes: number[] = [];
  let [held, count] = [0, 0];
  for (const letter of letters) {
    const five = ALPHABET.indexOf(letter);
    if (five < 0) break;
    [held, count] = [((held << 5) | five) & 0xfff, count + 5];
    if (count < 8) continue;
    count -= 8;
    bytes.push((held >> count) & 0xff);
  }
  return Uint8Array.from(bytes);
}

/** FNV-1a, in four bytes. It tells accidents, not forgeries. */
export function checksumOf(bytes: Uint8Array): Bytes {
  const sum = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return Uint8Array.of(sum >>> 24, sum >>> 16, sum >>> 8, sum);
}

/** A short name for some plain data. */
export const tagOf = (data: unknown): string => lettersOf(checksumOf(utf8(JSON.stringify(data).normalize("NFC"))));
