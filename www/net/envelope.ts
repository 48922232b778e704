// A message as the relay sees it. The relay can check who wrote it, and cannot read it.
//
//   version (1) | public key (32) | counter (8) | nonce (12) | encrypted text | signature (64)
//
// The signature covers the topic and all that is before it. The topic and the author are also bound
// into the encryption, so nobody can pass another's text off as their own.
import { gcm } from "@noble/ciphers/aes.js";
import { concatBytes, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Author, identityOf, isSigned } from "./keys";

const VERSION = 2;
const KEY_START = 1;
const COUNTER_START = 33;
const NONCE_START = 41;
const HEADER_BYTES = 53;
const SIGNATURE_BYTES = 64;
/** Anything longer is not even checked. */
const LONGEST_BYTES = 32 * 1024;

export interface Letter {
  /** The identity of whoever signed it. */
  author: string;
  /** Grows with each message on a topic, so that the relay can refuse an earlier one. */
  counter: number;
  text: string;
}

function cipherOf(secret: string, topic: string, header: Uint8Array) {
  const bound = concatBytes(utf8ToBytes(topic), header);
  return gcm(hexToBytes(secret), header.subarray(NONCE_START), bound);
}

export function seal(
  secret: string,
  topic: string,
  author: Author,
  { counter, text }: Omit<Letter, "author">,
): Uint8Array {
  const header = new Uint8Array(HEADER_BYTES);
  header[0] = VERSION;
  header.set(author.publicKey, KEY_START);
  new DataView(header.buffer).setBigUint64(COUNTER_START, BigInt(counter));
  header.set(randomBytes(HEADER_BYTES - NONCE_START), NONCE_START);
  const body = concatBytes(header, cipherOf(secret, topic, header).encrypt(utf8ToBytes(text)));
  return concatBytes(body, author.sign(concatBytes(utf8ToBytes(topic), body)));
}

/** Gives nothing for a message that is damaged, forged, moved, or under another secret. */
export function unseal(secret: string, topic: string, message: Uint8Array): Letter | undefined {
  if (message[0] !== VERSION || message.length > LONGEST_BYTES) return undefined;
  const header = Uint8Array.from(message.subarray(0, HEADER_BYTES));
  const body = message.subarray(0, -SIGNATURE_BYTES);
  const publicKey = header.subarray(KEY_START, COUNTER_START);
  try {
    // Decrypting is much quicker than checking a signature, so it turns strangers away first.
    const text = cipherOf(secret, topic, header).decrypt(body.subarray(HEADER_BYTES));
    const signed = concatBytes(utf8ToBytes(topic), body);
    if (!isSigned(signed, message.subarray(-SIGNATURE_BYTES), publicKey)) return undefined;
    const counter = Number(new DataView(header.buffer).getBigUint64(COUNTER_START));
    return { author: identityOf(publicKey), counter, text: new TextDecoder().decode(text) };
  } catch {
    return undefined;
  }
}
