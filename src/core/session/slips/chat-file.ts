import { unzipSync } from "fflate";
import { Refusal } from "../../language/refusal.ts";
import { SLIP_LIMITS } from "../../slip/slip.ts";
import { says } from "../messages/slips.ts";
import { chatTooLong } from "./sorting.ts";

const ZIP = [0x50, 0x4b, 0x03, 0x04];

/** A code is ASCII, which every encoding that Windows saves in holds as it is, or between zeros. */
function textOf(bytes: Uint8Array): string {
  if (bytes.length > SLIP_LIMITS.chat) throw chatTooLong();
  return new TextDecoder().decode(bytes).replaceAll("\0", "");
}

/** WhatsApp names the chat's file in the phone's language, and puts any attachment beside it. */
function textsIn(zip: Uint8Array): Uint8Array[] {
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    const isText = /\.txt$/i.test(name);
    size += isText ? originalSize : 0;
    if (size > SLIP_LIMITS.chat) throw chatTooLong();
    return isText;
  };
  try {
    return Object.values(unzipSync(zip, { filter }));
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown;
    return [];
  }
}

/** The text of a saved or exported chat, zipped or not. */
export function chatIn(bytes: Uint8Array): string {
  const texts = ZIP.every((byte, index) => bytes[index] === byte) ? textsIn(bytes) : [bytes];
  if (texts.length === 0) throw new Refusal(says.noChatInZip());
  return texts.map(textOf).join("\n");
}
