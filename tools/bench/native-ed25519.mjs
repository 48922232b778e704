// Node's own Ed25519, in place of the page's. One process plays for thousands of devices here, and
// could not sign for them all in JavaScript.
import { createPrivateKey, createPublicKey, sign, verify } from "node:crypto";

// The rest of the package is the page's own. Its name leads here, so it is found by its path.
export * from "../../node_modules/@noble/curves/ed25519.js";

/** What comes before the 32 bytes of a private key in PKCS #8. */
const PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

/** @type {WeakMap<Uint8Array, import("node:crypto").KeyObject>} */
const privateKeys = new WeakMap();

/** @param {Uint8Array} seed */
function privateKeyOf(seed) {
  const key =
    privateKeys.get(seed) ??
    createPrivateKey({ key: Buffer.concat([PREFIX, seed]), format: "der", type: "pkcs8" });
  privateKeys.set(seed, key);
  return key;
}

/** @type {Map<string, import("node:crypto").KeyObject>} */
const publicKeys = new Map();

/** @param {Uint8Array} bytes */
function keyOf(bytes) {
  const x = Buffer.from(bytes).toString("base64url");
  const key =
    publicKeys.get(x) ?? createPublicKey({ key: { kty: "OKP", crv: "Ed25519", x }, format: "jwk" });
  publicKeys.set(x, key);
  return key;
}

export const ed25519 = {
  /** @param {Uint8Array} seed */
  getPublicKey: (seed) =>
    Buffer.from(`${createPublicKey(privateKeyOf(seed)).export({ format: "jwk" }).x}`, "base64url"),
  /** @type {(message: Uint8Array, seed: Uint8Array) => Uint8Array} */
  sign: (message, seed) => sign(null, message, privateKeyOf(seed)),
  /** @type {(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array) => boolean} */
  verify: (signature, message, publicKey) => verify(null, message, keyOf(publicKey), signature),
};
