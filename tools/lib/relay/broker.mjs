// A stock MQTT broker, held to what live games need: only a topic's owner may write to it.
import { Readable } from "node:stream";
import { Aedes } from "aedes";
import { isSignedBy, TOPIC } from "./messages.mjs";

/** @typedef {import("./limits.mjs").Limits} Limits */
/** @typedef {import("./limits.mjs").Meter} Meter */
/** @typedef {import("./file-store.mjs").FileStore | import("./redis-store.mjs").RedisStore} Store */

const CONNECT_TIMEOUT_MS = 10_000;
/** A client that does not read holds up whoever writes to it, so it is soon dropped. */
const DRAIN_TIMEOUT_MS = 5_000;
const LONGEST_KEEPALIVE_S = 120;
/** What one topic of a subscription counts as, in packets. */
const SUBSCRIPTION_COST = 0.25;

class Broker extends Aedes {
  /** What is to be kept has been stored by now. Aedes would take longer over such a message, and
   * then drop it because a later one has overtaken it.
   * @override
   * @param {import("aedes").PublishPacket} packet
   * @param {[done: (error?: Error) => void]} rest */
  publish(packet, ...rest) {
    super.publish({ ...packet, qos: 0, retain: false }, ...rest);
  }
}

/** @param {{ topic: string, payload: Buffer | string, qos?: number }} packet
 * @param {Limits} limits
 * @returns {Error | undefined} */
function faultOf({ topic, payload, qos = 0 }, limits) {
  if (!TOPIC.test(topic)) return new Error("The topic is not Wuziqi's.");
  if (payload.length > limits.messageBytes) return new Error("The message is too long.");
  return qos > 1 ? new Error("QoS 2 is not served.") : undefined;
}

/** Stores a message for an author's topic, or throws why not.
 * @param {Store} store
 * @param {import("aedes").PublishPacket} packet
 * @param {Meter} [meter] */
async function keep(store, { topic, payload }, meter) {
  const author = TOPIC.exec(topic)?.groups?.author;
  if (!author) return;
  const message = /** @type {Buffer} */ (payload);
  if (!meter || !isSignedBy(author, topic, message)) throw new Error("The topic is another's.");
  const room = Math.max(meter.growth.spend(0), 0);
  const growth = await store.put(topic, message, room).catch((error) => {
    console.warn(`The relay could not store a message: ${error.message}`);
    throw error;
  });
  if (growth === undefined) throw new Error("The message is old, or one too many.");
  meter.growth.spend(growth);
}

/** A topic that cannot be read now is left out, and its reader asks again.
 * @param {Store} store
 * @param {string[]} topics */
async function* keptMessages(store, topics) {
  for (const topic of topics) {
    const payload = await store.get(topic).catch(() => undefined);
    if (payload) yield { topic, payload, qos: 0 };
  }
}

/** @param {Store} store
 * @param {Limits} limits
 * @param {WeakMap<object, Meter>} meters by each client's stream */
export async function createBroker(store, limits, meters) {
  const broker = new Broker({
    mq: "emitter" in store ? store.emitter : undefined,
    connectTimeout: CONNECT_TIMEOUT_MS,
    drainTimeout: DRAIN_TIMEOUT_MS,
    keepaliveLimit: LONGEST_KEEPALIVE_S,
    preConnect(client, { clean, will }, done) {
      meters.get(client.conn)?.countPacket();
      // A session that outlasts its connection would queue messages without end.
      const isKept = !clean || (will && !will.topic.endsWith("/all"));
      const fault = isKept
        ? new Error("Sessions and wills are not kept.")
        : will && faultOf(will, limits);
      done(fault ?? null, !fault);
    },
    authorizePublish(client, packet, done) {
      const meter = client && !client.closed ? meters.get(client.conn) : undefined;
      if (meter && !meter.countPacket()) return done(new Error("Too many messages."));
      const fault = faultOf(packet, limits);
      if (fault) return done(fault);
      keep(store, packet, meter).then(() => done(null), done);
    },
    authorizeSubscribe(client, subscription, done) {
      const meter = meters.get(client.conn);
      if (!meter?.countPacket(SUBSCRIPTION_COST)) return done(new Error("Too many messages."));
      const { topic } = subscription;
      const hasRoom = meter.topics.has(topic) || meter.topics.size < limits.subscriptions;
      if (!TOPIC.test(topic) || !hasRoom) return done(null, null);
      meter.topics.add(topic);
      done(null, subscription);
    },
  });
  await broker.listen();
  /** @type {{ persistence: { createRetainedStreamCombi(topics: string[]): Readable } }} */
  const { persistence } = /** @type {never} */ (broker);
  persistence.createRetainedStreamCombi = (topics) => Readable.from(keptMessages(store, topics));
  broker.on("ping", (_packet, client) => meters.get(client.conn)?.countPacket());
  broker.on("unsubscribe", (topics, client) => {
    const meter = meters.get(client.conn);
    for (const topic of topics) meter?.topics.delete(topic);
  });
  return broker;
}
