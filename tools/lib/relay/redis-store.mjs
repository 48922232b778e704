// The messages of a relay on several machines, in Redis or Valkey, which also passes them round.
import { Redis } from "ioredis";
import redisEmitter from "mqemitter-redis";
import { OVERHEAD_BYTES } from "./limits.mjs";
import { COUNTER } from "./messages.mjs";

/** The messages by topic, the topics by when they were written, and the size of all. */
const KEYS = ["wuziqi:messages", "wuziqi:written", "wuziqi:bytes"];

/** Both scripts take the time and the two limits first, and then the topic. */
const MAKE_ROOM = `
local messages, written, bytes = KEYS[1], KEYS[2], KEYS[3]
local now, keptBytes, keptMs, topic = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
local function makeRoom()
  while true do
    local oldest = redis.call('ZRANGE', written, 0, 0, 'WITHSCORES')
    local isFull = tonumber(redis.call('GET', bytes) or 0) > keptBytes
    if not oldest[1] or not (isFull or now - oldest[2] >= keptMs) then return end
    redis.call('DECRBY', bytes, redis.call('HSTRLEN', messages, oldest[1]) + ${OVERHEAD_BYTES})
    redis.call('HDEL', messages, oldest[1])
    redis.call('ZREM', written, oldest[1])
  end
end`;

const GET = `${MAKE_ROOM}
makeRoom()
return redis.call('HGET', messages, topic)`;

const PUT = `${MAKE_ROOM}
local message, room = ARGV[5], tonumber(ARGV[6])
local before = redis.call('HGET', messages, topic)
local function counter(text) return struct.unpack('>I8', text, ${COUNTER.start + 1}) + 0 end
local growth = before and #message - #before or #message + ${OVERHEAD_BYTES}
if growth > room or (before and counter(message) < counter(before)) then return false end
redis.call('HSET', messages, topic, message)
redis.call('ZADD', written, now, topic)
redis.call('INCRBY', bytes, growth)
makeRoom()
return math.max(growth, 0)`;

export class RedisStore {
  /** @param {string} url
   * @param {Pick<import("./limits.mjs").Limits, "keptBytes" | "keptMs">} limits */
  constructor(url, limits) {
    this.url = url;
    this.limits = limits;
    // While Redis is away, a write is refused at once: the page keeps it and sends it again.
    this.redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false });
    this.redis.defineCommand("getKept", { lua: GET, numberOfKeys: KEYS.length });
    this.redis.defineCommand("putKept", { lua: PUT, numberOfKeys: KEYS.length });
  }

  async load() {
    let cause = "";
    this.redis.on("error", (error) => {
      cause = error.message;
    });
    try {
      await this.redis.connect();
    } catch {
      this.redis.disconnect();
      throw new Error(`Redis is out of reach: ${cause}`);
    }
    // The emitter never repeats a subscription, so none may be dropped. The ready check drops them
    // all if one overtakes it, and a limit of retries drops those that wait while Redis is away.
    const subConn = new Redis(this.url, { enableReadyCheck: false, maxRetriesPerRequest: null });
    this.emitter = redisEmitter({ connectionString: this.url, subConn });
    /** @type {{ state: import("node:events").EventEmitter }} */
    const { state } = /** @type {never} */ (this.emitter);
    state.on("error", (error) => console.warn(`Redis is out of reach: ${error.message}`));
    return this;
  }

  /** @param {string} topic */
  async get(topic) {
    return /** @type {Buffer | null} */ (await this.run("getKept", topic)) ?? undefined;
  }

  /** As `FileStore.put`.
   * @param {string} topic
   * @param {Buffer} message
   * @param {number} room */
  async put(topic, message, room) {
    return (
      /** @type {number | null} */ (await this.run("putKept", topic, message, room)) ?? undefined
    );
  }

  async close() {
    this.redis.disconnect();
  }

  /** @param {"getKept" | "putKept"} script
   * @param {(string | Buffer | number)[]} values */
  run(script, ...values) {
    const { keptBytes, keptMs } = this.limits;
    /** @type {Record<`${typeof script}Buffer`, (...all: unknown[]) => Promise<unknown>>} */
    const commands = /** @type {never} */ (this.redis);
    return commands[`${script}Buffer`](...KEYS, Date.now(), keptBytes, keptMs, ...values);
  }
}
