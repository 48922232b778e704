// Secrets, and the keys that come from them. The cryptography is a library's, because
// `crypto.subtle` is missing from a page served over plain HTTP, as on a home network.
import { cmac } from "@noble/ciphers/aes.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const SECRET_BYTES = 16;
const IDENTITY_BYTES = 16;

/** A secret is 128 random bits, in hexadecimal. */
export function newSecret(): string {
  return bytesToHex(randomBytes(SECRET_BYTES));
}

/** Another secret, which gives away nothing of the first. */
export function derive(secret: string, purpose: string): string {
  return bytesToHex(cmac(utf8ToBytes(purpose), hexToBytes(secret)));
}

/** How the owner of a key is known to others, and the last part of their topic. */
export function identityOf(publicKey: Uint8Array): string {
  return bytesToHex(sha256(publicKey).subarray(0, IDENTITY_BYTES));
}

/** Whoever holds a secret can write in this author's name. */
export class Author {
  readonly identity: string;
  readonly publicKey: Uint8Array;
  private readonly seed: Uint8Array;

  constructor(secret: string) {
    this.seed = sha256(hexToBytes(secret));
    this.publicKey = ed25519.getPublicKey(this.seed);
    this.identity = identityOf(this.publicKey);
  }

  sign(message: Uint8Array): Uint8Array {
    return ed25519.sign(message, this.seed);
  }
}

export function isSigned(message: Uint8Array, signature: Uint8Array, publicKey: Uint8Array) {
  return ed25519.verify(signature, message, publicKey);
}
