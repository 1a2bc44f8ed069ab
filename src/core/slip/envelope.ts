/** Format 1 of the code: a heading and a body, each with its length and checksum. docs/dev/slips.md draws it. */
import { type Bytes, cipherOf, derive, hmac, NONCE_BYTES } from "../chronicle/keys.ts";
import { packContents, packHeading, unpackContents, unpackHeading } from "./contents.ts";
import { bytesOf, checksumOf, concatenated, lettersOf } from "./letters.ts";
import type { Contents, Heading, Slip } from "./slip.ts";

const SEALS = ["none", "signed", "secret"] as const;
export type Seal = (typeof SEALS)[number];

const SIGNATURE_BYTES = 16;
const CHECKSUM_BYTES = 4;
/** The seal, then two bytes for each length. */
const PREFIX_BYTES = 5;
/** Secret orders have one of two lengths, and the first holds any usual turn. */
const PADDED_BYTES = [480, 960];

/** A slip as it was found. Without its body, it was cut short or altered after its heading. */
export interface Envelope {
  readonly heading: Heading;
  readonly seal: Seal;
  readonly body: Bytes | undefined;
}

const checked = (bytes: Bytes): Bytes => concatenated(bytes, checksumOf(bytes));

/** In constant time. */
const areEqual = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.reduce((found, byte, index) => found | (byte ^ (b[index] ?? 0)), 0) === 0;

const signatureOf = async (key: string, heading: Heading, signed: Bytes): Promise<Bytes> =>
  (await hmac(await derive(key, "slip signature"), concatenated(packHeading(heading), signed))).slice(
    0,
    SIGNATURE_BYTES,
  );

async function bodyOf(slip: Slip, key: string | undefined, isSecret: boolean): Promise<Bytes> {
  const packed = packContents(slip);
  if (key === undefined) return packed;
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  if (!isSecret) return concatenated(await signatureOf(key, slip, concatenated(iv, packed)), iv, packed);
  const padded = new Uint8Array(PADDED_BYTES.find((size) => size >= packed.length) ?? packed.length);
  padded.set(packed);
  const cipher = { name: "AES-GCM", iv, additionalData: packHeading(slip) };
  return concatenated(
    iv,
    new Uint8Array(await crypto.subtle.encrypt(cipher, await cipherOf(key, "slip cipher"), padded)),
  );
}

export async function codeOf(slip: Slip, key: string | undefined, isSecret: boolean): Promise<string> {
  const seal: Seal = key === undefined ? "none" : isSecret ? "secret" : "signed";
  const [heading, body] = [packHeading(slip), await bodyOf(slip, key, isSecret)];
  const lengths = [heading, body].flatMap(({ length }) => [length >> 8, length & 0xff]);
  return lettersOf(checked(concatenated(checked(concatenated([SEALS.indexOf(seal)], lengths, heading)), body)));
}

/** Nothing, if even its heading is damaged. Whatever follows the code is ignored. */
export function envelopeOf(letters: string): Envelope | undefined {
  const bytes = bytesOf(letters);
  const lengthAt = (at: number): number => (bytes[at] ?? 0) * 256 + (bytes[at + 1] ?? 0);
  const headingEnd = PREFIX_BYTES + lengthAt(1);
  const bodyStart = headingEnd + CHECKSUM_BYTES;
  const bodyEnd = bodyStart + lengthAt(3);
  const seal = SEALS[bytes[0] ?? -1];
  if (!seal || !areEqual(checked(bytes.slice(0, headingEnd)), bytes.subarray(0, bodyStart))) return undefined;
  const isWhole = bytes.length > bodyEnd && letters.startsWith(lettersOf(checked(bytes.slice(0, bodyEnd))));
  try {
    const heading = unpackHeading(bytes.subarray(PREFIX_BYTES, headingEnd));
    return { heading, seal, body: isWhole ? bytes.slice(bodyStart, bodyEnd) : undefined };
  } catch {
    return undefined;
  }
}

async function unsealed({ heading, seal }: Envelope, body: Bytes, key: string): Promise<Uint8Array | undefined> {
  if (seal === "signed") {
    const [signature, signed] = [body.slice(0, SIGNATURE_BYTES), body.slice(SIGNATURE_BYTES)];
    return areEqual(signature, await signatureOf(key, heading, signed)) ? signed.subarray(NONCE_BYTES) : undefined;
  }
  const cipher = { name: "AES-GCM", iv: body.slice(0, NONCE_BYTES), additionalData: packHeading(heading) };
  return crypto.subtle.decrypt(cipher, await cipherOf(key, "slip cipher"), body.slice(NONCE_BYTES)).then(
    (padded) => new Uint8Array(padded),
    () => undefined,
  );
}

/** `key` is that of the player whom the heading names. */
export async function openEnvelope(
  envelope: Envelope,
  key: string | undefined,
): Promise<Contents | "damaged" | "noKey" | "wrongKey"> {
  const { seal, body } = envelope;
  if (!body) return "damaged";
  if (seal !== "none" && key === undefined) return "noKey";
  const packed = seal === "none" || key === undefined ? body : await unsealed(envelope, body, key);
  try {
    return packed ? unpackContents(packed) : "wrongKey";
  } catch {
    return "damaged";
  }
}
