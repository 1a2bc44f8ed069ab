/** What is derived from the key in a personal link. It runs in the player's browser too. */

export type Bytes = Uint8Array<ArrayBuffer>;

export const NONCE_BYTES = 12;

export const utf8 = (text: string): Bytes => new TextEncoder().encode(text);

/** A key is 32 bytes in base64url. */
export const isKey = (key: string): boolean => /^[\w-]{43}$/.test(key);

export async function hmac(secret: Bytes, message: Bytes): Promise<Bytes> {
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", key, message));
}

/** Each purpose has a secret of its own, so that the public name of a box says nothing of the cipher's key. */
export function derive(
  key: string,
  purpose: "box" | "holder" | "holder mark" | "cipher" | "nonce" | `slip ${"cipher" | "signature"}`,
): Promise<Bytes> {
  if (!isKey(key)) throw new Error("Not a key");
  const secret = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  return hmac(secret, utf8(`campaign-chronicle ${purpose}`));
}

export const cipherOf = async (key: string, purpose: "cipher" | "slip cipher"): Promise<CryptoKey> =>
  crypto.subtle.importKey("raw", await derive(key, purpose), "AES-GCM", false, ["encrypt", "decrypt"]);
