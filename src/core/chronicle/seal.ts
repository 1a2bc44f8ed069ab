/** Sealing and opening dispatches. It runs in the player's browser too, so it uses nothing of Node's. */

import { unzlibSync, zlibSync } from "fflate";
import { type Bytes, cipherOf, derive, hmac, NONCE_BYTES, utf8 } from "./keys.ts";

const LENGTH_BYTES = 4;
const BOX_BYTES = 12;
const SMALLEST_SIZE = 32_768;

const hexOf = (bytes: Uint8Array): string =>
  Array.from(bytes.subarray(0, BOX_BYTES), (byte) => byte.toString(16).padStart(2, "0")).join("");

const nameFor = async (key: string, purpose: "box" | "holder"): Promise<string> => hexOf(await derive(key, purpose));

/** The folder that holds a key's dispatches. It does not tell whose they are. */
export const boxOf = (key: string): Promise<string> => nameFor(key, "box");

/** The file, beside the orders page, that says whose a key is. It does not tell which box is theirs. */
export const holderFileOf = async (key: string): Promise<string> => `${await nameFor(key, "holder")}.txt`;

/** What that file holds. A name would tell an onlooker whose box is new, when a key is replaced. */
export const holderMarkOf = async (key: string, player: string): Promise<string> =>
  hexOf(await hmac(await derive(key, "holder mark"), utf8(player)));

/** The nonce is an HMAC of all that is encrypted: builds repeat, and two different texts never share one. */
async function encrypt(key: string, packed: Uint8Array, size: number): Promise<Bytes> {
  const padded = new Uint8Array(size);
  new DataView(padded.buffer).setUint32(0, packed.length);
  padded.set(packed, LENGTH_BYTES);
  const iv = (await hmac(await derive(key, "nonce"), padded)).subarray(0, NONCE_BYTES);
  const secret = new Uint8Array(
    await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await cipherOf(key, "cipher"), padded),
  );
  const sealed = new Uint8Array(NONCE_BYTES + secret.length);
  sealed.set(iv);
  sealed.set(secret, NONCE_BYTES);
  return sealed;
}

/**
 * Seals each text with its key. They are compressed, since no host can do that afterwards, and then all padded to
 * one power of two, so that size tells none from the others.
 */
export function seal(
  letters: readonly { readonly key: string; readonly text: string }[],
  smallest: number = SMALLEST_SIZE,
): Promise<Bytes[]> {
  // Not CompressionStream, whose bytes differ between versions of Node.
  const parcels = letters.map(({ key, text }) => ({ key, packed: zlibSync(utf8(text)) }));
  const longest = Math.max(smallest, ...parcels.map(({ packed }) => LENGTH_BYTES + packed.length));
  return Promise.all(parcels.map(({ key, packed }) => encrypt(key, packed, 2 ** Math.ceil(Math.log2(longest)))));
}

/** Rejects when the key is another player's or the bytes were altered. */
export async function unseal(key: string, sealed: Uint8Array): Promise<string> {
  const iv = new Uint8Array(sealed.subarray(0, NONCE_BYTES));
  const secret = new Uint8Array(sealed.subarray(NONCE_BYTES));
  const padded = await crypto.subtle.decrypt({ name: "AES-GCM", iv }, await cipherOf(key, "cipher"), secret);
  const packed = new Uint8Array(padded, LENGTH_BYTES, new DataView(padded).getUint32(0));
  // Safari 15 has no DecompressionStream.
  return new TextDecoder().decode(unzlibSync(packed));
}
