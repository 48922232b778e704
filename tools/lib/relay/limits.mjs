// What the relay allows, and the counters that hold clients to it.

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;
const HOUR_S = 3600;
const DAY_MS = 86_400_000;

export const LIMITS = {
  messageBytes: 32 * KILOBYTE,
  /** What a connection may send without completing a packet. */
  pendingBytes: 64 * KILOBYTE,
  packetsPerSecond: 20,
  bytesPerSecond: 32 * KILOBYTE,
  /** A connection may use this many seconds' worth of both rates at once. */
  burstSeconds: 5,
  subscriptions: 256,
  connections: 8192,
  /** This computer itself is held only to the totals. */
  connectionsPerAddress: 256,
  /** How much one address may add to what is kept. */
  growthPerHour: 4 * MEGABYTE,
  /** Past this, the message that was written longest ago makes room. */
  keptBytes: 256 * MEGABYTE,
  keptMs: 90 * DAY_MS,
};
/** @typedef {typeof LIMITS} Limits */

/** A kept message counts as this much more than its length, which also limits their number. */
export const OVERHEAD_BYTES = KILOBYTE;

/** A token bucket. */
export class Allowance {
  /** @param {number} perSecond
   * @param {number} burstSeconds */
  constructor(perSecond, burstSeconds) {
    this.perMs = perSecond / 1000;
    this.most = perSecond * burstSeconds;
    this.left = this.most;
    this.counted = Date.now();
  }

  /** @param {number} amount
   * @returns {number} what is left, which is negative if there was not that much */
  spend(amount) {
    const now = Date.now();
    const earned = Math.max(now - this.counted, 0) * this.perMs;
    this.left = Math.min(this.left + earned, this.most) - amount;
    this.counted = now;
    return this.left;
  }
}

const isLocal = (/** @type {string} */ address) => /^(::1$|(::ffff:)?127\.)/.test(address);

/** Whom a request counts against. A proxy on this computer names its client last in a header, and
 * an IPv6 client has a whole /64 to choose from.
 * @param {import("node:http").IncomingMessage} request */
export function addressOf({ socket, headers }) {
  const peer = socket.remoteAddress ?? "";
  const forwarded = `${headers["x-forwarded-for"] ?? ""}`.split(",").at(-1)?.trim();
  const address = (isLocal(peer) && forwarded) || peer;
  if (isLocal(address) || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":"));
  const zeros = Array(Math.max(8 - head.length - tail.length, 0)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** Counts open connections, and what is added to the store, by the address that they come from. */
export class Addresses {
  connections = 0;
  /** @type {Map<string, { open: number, growth: Allowance }>} */
  known = new Map();

  /** @param {Pick<Limits, "connections" | "connectionsPerAddress" | "growthPerHour">} limits */
  constructor(limits) {
    this.limits = limits;
  }

  /** @param {string} address */
  hasRoomFor(address) {
    const open = this.known.get(address)?.open ?? 0;
    const { connections, connectionsPerAddress } = this.limits;
    return this.connections < connections && (isLocal(address) || open < connectionsPerAddress);
  }

  /** @param {string} address
   * @returns {Allowance} for what the connection adds to the store */
  open(address) {
    const perHour = isLocal(address) ? Number.MAX_SAFE_INTEGER : this.limits.growthPerHour;
    const growth = new Allowance(perHour / HOUR_S, HOUR_S);
    const entry = this.known.get(address) ?? { open: 0, growth };
    this.known.set(address, entry);
    entry.open++;
    this.connections++;
    return entry.growth;
  }

  /** @param {string} address */
  close(address) {
    const entry = this.known.get(address);
    if (entry) entry.open--;
    this.connections--;
  }

  /** Forgets the addresses of which there is nothing left to remember. */
  sweep() {
    for (const [address, { open, growth }] of this.known) {
      if (open === 0 && growth.spend(0) === growth.most) this.known.delete(address);
    }
  }
}

/** Keeps one connection within its rates. */
export class Meter {
  /** Received since the last whole packet. A packet may claim to be 256 MB long. */
  pending = 0;
  /** @type {Set<string>} */
  topics = new Set();

  /** @param {import("ws").WebSocket} socket
   * @param {Allowance} growth
   * @param {Limits} limits */
  constructor(socket, growth, limits) {
    this.socket = socket;
    this.growth = growth;
    this.packets = new Allowance(limits.packetsPerSecond, limits.burstSeconds);
    const bytes = new Allowance(limits.bytesPerSecond, limits.burstSeconds);
    socket.on("message", (/** @type {Buffer} */ data) => {
      this.pending += data.length;
      // An empty frame costs something too.
      const isInRate = bytes.spend(data.length + 1) >= 0;
      if (!isInRate || this.pending > limits.pendingBytes) socket.terminate();
    });
  }

  /** Counts a packet, or a share of one, and drops the connection if it is one too many.
   * @returns {boolean} whether it was within the rate */
  countPacket(share = 1) {
    this.pending = 0;
    const isInRate = this.packets.spend(share) >= 0;
    if (!isInRate) this.socket.terminate();
    return isInRate;
  }
}
