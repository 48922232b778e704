// A text that only two of those in a space can read: whoever wrote it, and whom it is for.
import { gcm } from "@noble/ciphers/aes.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { derive } from "./keys";

const privateKeyOf = (secret: string) => sha256(hexToBytes(derive(secret, "private text")));

/** The public key that others need in order to write to a secret's holder, or to read them. */
export function readingKeyOf(secret: string): string {
  return bytesToHex(x25519.getPublicKey(privateKeyOf(secret)));
}

function cipherOf(secret: string, theirKey: string) {
  const shared = x25519.getSharedSecret(privateKeyOf(secret), hexToBytes(theirKey));
  return managedNonce(gcm)(sha256(shared));
}

export function lock(secret: string, theirKey: string, text: string): string {
  return bytesToHex(cipherOf(secret, theirKey).encrypt(utf8ToBytes(text)));
}

/** Gives nothing for a text that is damaged, or between others. */
export function unlock(secret: string, theirKey: string, locked: string): string | undefined {
  try {
    return new TextDecoder().decode(cipherOf(secret, theirKey).decrypt(hexToBytes(locked)));
  } catch {
    return undefined;
  }
}
