// What the relay can tell of a message without reading it. www/net/envelope.ts writes them.
import { createHash, createPublicKey, verify } from "node:crypto";

/** A space has a topic for each author, whose last message is kept, and one for all to use. */
export const TOPIC = /^wuziqi\/[0-9a-f]{20}\/(?:(?<author>[0-9a-f]{32})|all)$/;
/** Where in a message are the author's public key, and the number that grows with each message. */
const KEY = { start: 1, end: 33 };
export const COUNTER = { start: 33, end: 41 };
const SIGNATURE_BYTES = 64;

/** Whether the message was signed, for this topic, with the key whose hash is `author`.
 * @param {string} author
 * @param {string} topic
 * @param {Buffer} message */
export function isSignedBy(author, topic, message) {
  if (message.length < COUNTER.end + SIGNATURE_BYTES) return false;
  const key = message.subarray(KEY.start, KEY.end);
  if (!createHash("sha256").update(key).digest("hex").startsWith(author)) return false;
  const jwk = { kty: "OKP", crv: "Ed25519", x: key.toString("base64url") };
  const signed = Buffer.concat([Buffer.from(topic), message.subarray(0, -SIGNATURE_BYTES)]);
  const signature = message.subarray(-SIGNATURE_BYTES);
  return verify(null, signed, createPublicKey({ key: jwk, format: "jwk" }), signature);
}

/** Whoever can read a topic could otherwise put one of its earlier messages back.
 * @param {Buffer} message
 * @param {Buffer} kept */
export function isOlder(message, kept) {
  return message.readBigUInt64BE(COUNTER.start) < kept.readBigUInt64BE(COUNTER.start);
}
