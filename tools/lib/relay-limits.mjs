// What the embedded relay allows, and the counters that hold clients to it.

const KILOBYTE = 1024;
const DAY_MS = 86_400_000;

export const LIMITS = {
  /** The longest message that a page accepts, with what encryption adds. */
  messageBytes: 8 * KILOBYTE,
  /** What a connection may send without completing a packet. */
  pendingBytes: 64 * KILOBYTE,
  packetsPerSecond: 20,
  bytesPerSecond: 32 * KILOBYTE,
  /** A connection may use this many seconds' worth of both rates at once. */
  burstSeconds: 5,
  subscriptions: 6,
  connections: 4096,
  /** This computer itself, and so a proxy on it, is held only to the total. */
  connectionsPerAddress: 128,
  games: 4096,
  gameAgeMs: 30 * DAY_MS,
};
/** @typedef {typeof LIMITS} Limits */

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
   * @returns {boolean} whether there was that much left */
  spend(amount) {
    const now = Date.now();
    const earned = Math.max(now - this.counted, 0) * this.perMs;
    this.left = Math.min(this.left + earned, this.most) - amount;
    this.counted = now;
    return this.left >= 0;
  }
}

/** The games whose logs are kept. The one that has been quiet longest goes first. */
export class KeptGames {
  /** When each was last written, the earliest first.
   * @type {Map<string, number>} */
  written = new Map();

  /** @param {Pick<Limits, "games" | "gameAgeMs">} limits
   * @param {(game: string) => void} drop */
  constructor(limits, drop) {
    this.limits = limits;
    this.drop = drop;
  }

  /** @param {string} game */
  touch(game) {
    this.written.delete(game);
    this.written.set(game, Date.now());
    this.sweep();
  }

  sweep() {
    const { games, gameAgeMs } = this.limits;
    for (const [game, written] of this.written) {
      if (this.written.size <= games && Date.now() - written < gameAgeMs) return;
      this.written.delete(game);
      this.drop(game);
    }
  }
}

/** Counts open connections, in all and by the address that they come from. */
export class Connections {
  total = 0;
  /** @type {Map<string, number>} */
  byAddress = new Map();

  /** @param {Pick<Limits, "connections" | "connectionsPerAddress">} limits */
  constructor(limits) {
    this.limits = limits;
  }

  /** @param {string} address */
  hasRoomFor(address) {
    const isLocal = /^(::1$|(::ffff:)?127\.)/.test(address);
    const open = this.byAddress.get(address) ?? 0;
    const { connections, connectionsPerAddress } = this.limits;
    return this.total < connections && (isLocal || open < connectionsPerAddress);
  }

  /** @param {string} address
   * @param {1 | -1} change */
  count(address, change) {
    const open = (this.byAddress.get(address) ?? 0) + change;
    this.total += change;
    if (open > 0) this.byAddress.set(address, open);
    else this.byAddress.delete(address);
  }
}
