// The relay for live games: MQTT over WebSocket, on the port of an HTTP server.
import { createWebSocketStream, WebSocketServer } from "ws";
import { createBroker } from "./broker.mjs";
import { FileStore } from "./file-store.mjs";
import { Addresses, addressOf, LIMITS, Meter } from "./limits.mjs";

/** @typedef {import("./limits.mjs").Limits} Limits */

export const RELAY_PATH = "/mqtt";
const SWEEP_MS = 60_000;

/** @param {string} place a file, or the address of a Redis or Valkey server
 * @param {Limits} limits */
async function openStore(place, limits) {
  if (!/^rediss?:\/\//.test(place)) return new FileStore(place, limits).load();
  const { RedisStore } = await import("./redis-store.mjs");
  return new RedisStore(place, limits).load();
}

/** The broker writes a packet in several pieces, which go out as one frame.
 * @param {import("ws").WebSocket} socket */
function streamOf(socket) {
  return createWebSocketStream(socket, {
    writev: (pieces, done) => socket.send(Buffer.concat(pieces.map(({ chunk }) => chunk)), done),
  });
}

/** Answers at /mqtt.
 * @param {import("node:http").Server} server
 * @param {string} place where its messages are kept: a file, or a `redis://` address
 * @param {Partial<Limits>} changes
 * @returns {Promise<() => Promise<void>>} what stops it */
export async function attachRelay(server, place, changes = {}) {
  const limits = { ...LIMITS, ...changes };
  /** @type {WeakMap<object, Meter>} */
  const meters = new WeakMap();
  const store = await openStore(place, limits);
  const broker = await createBroker(store, limits, meters);
  const addresses = new Addresses(limits);
  const sweeping = setInterval(() => addresses.sweep(), SWEEP_MS);
  const sockets = new WebSocketServer({
    noServer: true,
    path: RELAY_PATH,
    maxPayload: limits.pendingBytes,
    handleProtocols: (offered) => offered.has("mqtt") && "mqtt",
    verifyClient: ({ req }, done) =>
      done(addresses.hasRoomFor(addressOf(req)), 503, "The relay is full"),
  });

  /** @type {(request: import("node:http").IncomingMessage, raw: import("node:stream").Duplex, head: Buffer) => void} */
  const upgrade = (request, raw, head) =>
    sockets.handleUpgrade(request, raw, head, (socket) => {
      const address = addressOf(request);
      const meter = new Meter(socket, addresses.open(address), limits);
      socket.once("close", () => addresses.close(address));
      const stream = streamOf(socket);
      meters.set(stream, meter);
      broker.handle(stream, request);
    });
  server.on("upgrade", upgrade);

  return async () => {
    if (broker.closed) return;
    server.off("upgrade", upgrade);
    clearInterval(sweeping);
    for (const socket of sockets.clients) socket.terminate();
    await new Promise((resolve) => broker.close(() => resolve(undefined)));
    await store.close();
  };
}
