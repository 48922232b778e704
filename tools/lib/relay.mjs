// The embedded relay: a stock MQTT broker behind a WebSocket, held to what live games need.
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";
import { Allowance, Connections, KeptGames, LIMITS } from "./relay-limits.mjs";

/** @typedef {import("./relay-limits.mjs").Limits} Limits */

export const RELAY_PATH = "/mqtt";
const TOPIC = /^wuziqi\/(?<game>[0-9a-f]{20})\/(?<kind>host|guest|beacons)$/;
const CONNECT_TIMEOUT_MS = 10_000;
/** A client that does not read holds up whoever writes to it, so it is soon dropped. */
const DRAIN_TIMEOUT_MS = 5_000;
const LONGEST_KEEPALIVE_S = 120;

/** Keeps one connection within its rates. */
class Meter {
  /** Received since the last whole packet. A packet may claim to be 256 MB long. */
  pending = 0;
  /** @type {Set<string>} */
  topics = new Set();

  /** @param {import("ws").WebSocket} socket
   * @param {Limits} limits */
  constructor(socket, limits) {
    this.socket = socket;
    this.packets = new Allowance(limits.packetsPerSecond, limits.burstSeconds);
    const bytes = new Allowance(limits.bytesPerSecond, limits.burstSeconds);
    socket.on("message", (/** @type {Buffer} */ data) => {
      this.pending += data.length;
      // An empty frame costs something too.
      const isInRate = bytes.spend(data.length + 1);
      if (!isInRate || this.pending > limits.pendingBytes) socket.terminate();
    });
  }

  /** Counts a packet, and drops the connection if it is one too many.
   * @returns {boolean} whether it was within the rate */
  countPacket() {
    this.pending = 0;
    const isInRate = this.packets.spend(1);
    if (!isInRate) this.socket.terminate();
    return isInRate;
  }
}

/** @param {{ topic: string, payload: Buffer | string, qos?: number, retain?: boolean }} message
 * @param {Limits} limits
 * @returns {Error | null} */
function faultOf({ topic, payload, qos = 0, retain }, limits) {
  const kind = TOPIC.exec(topic)?.groups?.kind;
  if (!kind) return new Error("The topic is not a game's.");
  if (payload.length > limits.messageBytes) return new Error("The message is too long.");
  if (qos > 1) return new Error("QoS 2 is not served.");
  return retain && kind === "beacons" ? new Error("Beacons are not kept.") : null;
}

/** @param {Limits} limits
 * @param {WeakMap<object, Meter>} meters by each client's stream */
async function createBroker(limits, meters) {
  const games = new KeptGames(limits, (game) => {
    for (const side of ["host", "guest"]) {
      persistence.storeRetained({ topic: `wuziqi/${game}/${side}`, payload: Buffer.alloc(0) });
    }
  });
  const broker = await Aedes.createBroker({
    connectTimeout: CONNECT_TIMEOUT_MS,
    drainTimeout: DRAIN_TIMEOUT_MS,
    keepaliveLimit: LONGEST_KEEPALIVE_S,
    preConnect(client, { clean, will }, done) {
      meters.get(client.conn)?.countPacket();
      // A session that outlasts its connection would queue messages without end.
      const fault = clean ? will && faultOf(will, limits) : new Error("Sessions are not kept.");
      done(fault ?? null, !fault);
    },
    authorizePublish(client, packet, done) {
      if (client && !client.closed && !meters.get(client.conn)?.countPacket()) {
        return done(new Error("Too many messages."));
      }
      const fault = faultOf(packet, limits);
      const game = TOPIC.exec(packet.topic)?.groups?.game;
      if (!fault && game && packet.retain) games.touch(game);
      // The broker drops a message that a later one has overtaken, and one that it keeps takes it
      // longer. So the others wait their turn.
      if (packet.retain) done(fault);
      else setImmediate(done, fault);
    },
    authorizeSubscribe(client, subscription, done) {
      const meter = meters.get(client.conn);
      if (!meter?.countPacket()) return done(new Error("Too many messages."));
      const { topic } = subscription;
      const hasRoom = meter.topics.has(topic) || meter.topics.size < limits.subscriptions;
      if (!TOPIC.test(topic) || !hasRoom) return done(null, null);
      meter.topics.add(topic);
      games.sweep();
      done(null, subscription);
    },
  });
  /** @type {{ persistence: { storeRetained(packet: object): Promise<void> } }} */
  const { persistence } = /** @type {never} */ (broker);
  broker.on("ping", (_packet, client) => meters.get(client.conn)?.countPacket());
  broker.on("unsubscribe", (topics, client) => {
    const meter = meters.get(client.conn);
    for (const topic of topics) meter?.topics.delete(topic);
  });
  return broker;
}

/** Answers MQTT over WebSocket at /mqtt on a server's port.
 * @param {import("node:http").Server} server
 * @param {Partial<Limits>} changes
 * @returns {Promise<() => void>} what stops it, and forgets all that it kept */
export async function attachRelay(server, changes = {}) {
  const limits = { ...LIMITS, ...changes };
  /** @type {WeakMap<object, Meter>} */
  const meters = new WeakMap();
  const broker = await createBroker(limits, meters);
  const connections = new Connections(limits);
  const sockets = new WebSocketServer({
    noServer: true,
    path: RELAY_PATH,
    maxPayload: limits.pendingBytes,
    handleProtocols: (offered) => offered.has("mqtt") && "mqtt",
    verifyClient: ({ req }, done) =>
      done(connections.hasRoomFor(req.socket.remoteAddress ?? ""), 503, "The relay is full"),
  });

  /** @type {(request: import("node:http").IncomingMessage, raw: import("node:stream").Duplex, head: Buffer) => void} */
  const upgrade = (request, raw, head) =>
    sockets.handleUpgrade(request, raw, head, (socket) => {
      const address = request.socket.remoteAddress ?? "";
      connections.count(address, 1);
      socket.once("close", () => connections.count(address, -1));
      const meter = new Meter(socket, limits);
      const stream = createWebSocketStream(socket);
      meters.set(stream, meter);
      broker.handle(stream, request);
    });
  server.on("upgrade", upgrade);

  return () => {
    server.off("upgrade", upgrade);
    for (const socket of sockets.clients) socket.terminate();
    broker.close();
  };
}
