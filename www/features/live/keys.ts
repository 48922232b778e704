// The secrets of a live game: what its links hold, and how its messages are sealed.
//
// The invitation holds a random key. The watching key is derived from it, and the game's name on
// the relay from that, so each gives away nothing of the one before. The cipher is a library's,
// because `crypto.subtle` is missing from a page served over plain HTTP, as on a home network.
import { cmac, gcm } from "@noble/ciphers/aes.js";
import {
  bytesToHex,
  concatBytes,
  equalBytes,
  hexToBytes,
  randomBytes,
} from "@noble/ciphers/utils.js";
import { codedError } from "../../lib/errors";
import type { Arrival, Author, RelayTopic } from "../../wasm/play";

const KEY_BYTES = 16;
const NONCE_BYTES = 12;
const MARK_BYTES = 16;
const SERIES_BYTES = 10;
/** Anything longer is not even decrypted. */
const LONGEST_SEALED = 8192;
const LINK_VERSION = 1;
const KEY = /^[0-9a-f]{32}$/;

/** What one browser holds for one game. Each is a key, in hexadecimal. */
export interface Secrets {
  /** Encrypts every message. */
  watching: string;
  /** Marks a message as a player's. A watching link does not hold it. */
  invitation: string | null;
  /** Marks a message as this browser's. It is in no link. */
  device: string;
}

const encode = (text: string) => new TextEncoder().encode(text);
const randomKey = () => bytesToHex(randomBytes(KEY_BYTES));
const mark = (key: string, message: Uint8Array) => cmac(message, hexToBytes(key));
const derive = (key: string, purpose: string) => bytesToHex(mark(key, encode(purpose)));

function secretsOfInvitation(invitation: string): Secrets {
  return { invitation, watching: derive(invitation, "watching"), device: randomKey() };
}

export function newSecrets(): Secrets {
  return secretsOfInvitation(randomKey());
}

/** Reads a fragment such as `live1-…` or `watch1-…`. Throws `damaged-link` or `newer-link`. */
export function secretsOfLink(fragment: string): Secrets {
  const [, kind, version, key = ""] = /^(live|watch)(\d+)-(.*)$/.exec(fragment) ?? [];
  if (Number(version) > LINK_VERSION) throw codedError("newer-link", "The link is too new.");
  if (!KEY.test(key)) throw codedError("damaged-link", "The link holds no key.");
  if (kind === "live") return secretsOfInvitation(key);
  return { invitation: null, watching: key, device: randomKey() };
}

export function areSecrets(value: unknown): value is Secrets {
  const { watching, invitation, device } = Object(value);
  return KEY.test(watching) && KEY.test(device) && (invitation === null || KEY.test(invitation));
}

export function invitationLink({ invitation }: Secrets): string | undefined {
  return invitation ? `live${LINK_VERSION}-${invitation}` : undefined;
}

export function watchingLink({ watching }: Secrets): string {
  return `watch${LINK_VERSION}-${watching}`;
}

/** The game's name, on the relay and in storage. */
export function seriesOf({ watching }: Secrets): string {
  return derive(watching, "series").slice(0, 2 * SERIES_BYTES);
}

/** The number by which the others know this browser. */
export function deviceNumber({ device }: Secrets): number {
  return Number.parseInt(derive(device, "number").slice(0, 8), 16);
}

/** Seals and opens one game's messages. The topic is bound in, so none can be moved to another. */
export class Envelope {
  private readonly key: Uint8Array;

  constructor(private readonly secrets: Secrets) {
    this.key = hexToBytes(derive(secrets.watching, "cipher"));
  }

  /** A nonce, and then, encrypted: the invitation's mark, the device's mark and the text. */
  seal(topic: RelayTopic, text: string): Uint8Array {
    const { invitation, device } = this.secrets;
    const marked = encode(`${topic}:${text}`);
    const invited = invitation ? mark(invitation, marked) : new Uint8Array(MARK_BYTES);
    const contents = concatBytes(invited, mark(device, marked), encode(text));
    const nonce = randomBytes(NONCE_BYTES);
    return concatBytes(nonce, gcm(this.key, nonce, encode(topic)).encrypt(contents));
  }

  open(topic: RelayTopic, sealed: Uint8Array): Arrival {
    const contents = this.decrypt(topic, sealed);
    if (!contents) return { topic, text: "", author: "anyone" };
    const text = new TextDecoder().decode(contents.subarray(2 * MARK_BYTES));
    return { topic, text, author: this.authorOf(contents, encode(`${topic}:${text}`)) };
  }

  private decrypt(topic: RelayTopic, sealed: Uint8Array): Uint8Array | undefined {
    if (sealed.length > LONGEST_SEALED) return undefined;
    try {
      const cipher = gcm(this.key, sealed.subarray(0, NONCE_BYTES), encode(topic));
      return cipher.decrypt(sealed.subarray(NONCE_BYTES));
    } catch {
      // Anyone can write to a relay.
      return undefined;
    }
  }

  private authorOf(contents: Uint8Array, marked: Uint8Array): Author {
    const { invitation, device } = this.secrets;
    const hasMark = (key: string, start: number) =>
      equalBytes(mark(key, marked), contents.subarray(start, start + MARK_BYTES));
    if (hasMark(device, MARK_BYTES)) return "this-device";
    return invitation && hasMark(invitation, 0) ? "invited" : "anyone";
  }
}
