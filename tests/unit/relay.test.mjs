// The embedded relay's limits, and the server that carries it. Nothing here leaves loopback.
import assert from "node:assert/strict";
import http from "node:http";
import os from "node:os";
import { test } from "node:test";
import mqtt from "mqtt";
import { attachRelay } from "../../tools/lib/relay.mjs";
import { Connections, KeptGames } from "../../tools/lib/relay-limits.mjs";
import { listen, serveGame } from "../../tools/lib/server.mjs";

const topic = (game, kind = "host") => `wuziqi/${`${game}`.padStart(20, "0")}/${kind}`;
const next = (client, event) => new Promise((resolve) => client.once(event, resolve));
const KEPT = { qos: 1, retain: true };

async function connect(t, port, options) {
  const url = `ws://127.0.0.1:${port}/mqtt`;
  const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options }, false);
  t.after(() => client.end(true));
  return client.on("error", () => {});
}

async function relay(t, limits) {
  const { server, port, close } = await listen(() => {});
  t.after(await attachRelay(server, limits));
  t.after(close);
  return (options) => connect(t, port, options);
}

/** The first so many messages that are kept under some topics, which are asked for in order. */
async function kept(reader, topics, count) {
  const found = [];
  const enough = new Promise((resolve) => {
    reader.on("message", (_, text) => found.push(`${text}`) === count && resolve(found));
  });
  for (const name of topics) await reader.subscribeAsync(name);
  return enough;
}

test("a beacon does not overtake the log that was sent just before it", async (t) => {
  const join = await relay(t);
  const [writer, reader] = [await join(), await join()];
  await reader.subscribeAsync([topic(1), topic(1, "beacons")]);
  const first = next(reader, "message");
  writer.publish(topic(1), "a log", KEPT);
  writer.publish(topic(1, "beacons"), "here");
  assert.equal(await first, topic(1));
});

test("wildcards, other topics and too many subscriptions are refused", async (t) => {
  const client = await (await relay(t, { subscriptions: 1 }))();
  for (const name of ["#", "wuziqi/#", "wuziqi/+/host", "$SYS/broker/uptime", "news"]) {
    await assert.rejects(client.subscribeAsync(name), /Subscribe error/);
  }
  await client.subscribeAsync(topic(1));
  await assert.rejects(client.subscribeAsync(topic(2)), /Subscribe error/);
});

test("a message that is too long or out of place ends its connection, and is not kept", async (t) => {
  const join = await relay(t);
  await (await join()).publishAsync(topic(1), "a log", KEPT);
  for (const [name, text] of [
    [topic(1), "x".repeat(8193)],
    [topic(1), "x".repeat(100_000)],
    [topic(1, "beacons"), "kept"],
    ["news", "hello"],
  ]) {
    const client = await join();
    client.publish(name, text, KEPT);
    await next(client, "close");
  }
  assert.deepEqual(await kept(await join(), [topic(1, "beacons"), topic(1)], 1), ["a log"]);
  await assert.rejects(join({ clean: false, clientId: "lasting" }));
});

test("a client that sends too much is dropped", async (t) => {
  for (const limits of [{ packetsPerSecond: 1 }, { bytesPerSecond: 200 }]) {
    const client = await (await relay(t, limits))();
    for (let count = 0; count < 90; count++) client.publish(topic(1), "x".repeat(100));
    await next(client, "close");
  }
});

test("a full relay refuses a connection", async (t) => {
  const join = await relay(t, { connections: 1 });
  await join();
  await assert.rejects(join());
});

test("one address has only its share of the connections", () => {
  const connections = new Connections({ connections: 10, connectionsPerAddress: 1 });
  for (const address of ["192.0.2.1", "127.0.0.1"]) connections.count(address, 1);
  const room = ["192.0.2.1", "192.0.2.2", "127.0.0.1"].map((each) => connections.hasRoomFor(each));
  assert.deepEqual(room, [false, true, true]);
  connections.count("192.0.2.1", -1);
  assert.ok(connections.hasRoomFor("192.0.2.1"));
});

test("the game that has been quiet longest makes room", async (t) => {
  const join = await relay(t, { games: 2 });
  const writer = await join();
  for (const game of [1, 2, 1, 3]) await writer.publishAsync(topic(game), `${game}`, KEPT);
  const found = await kept(await join(), [topic(2), topic(1), topic(3)], 2);
  assert.deepEqual(found.sort(), ["1", "3"]);
});

test("a game is dropped once it is old", (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const dropped = [];
  const games = new KeptGames({ games: 10, gameAgeMs: 100 }, (game) => dropped.push(game));
  for (const game of ["old", "new"]) {
    games.touch(game);
    t.mock.timers.tick(60);
  }
  games.sweep();
  assert.deepEqual(dropped, ["old"]);
});

for (const [host, wanted] of [
  [false, "127.0.0.1"],
  [true, "0.0.0.0"],
]) {
  test(`${host ? "with" : "without"} --host the server asks for ${wanted}`, async (t) => {
    const really = http.Server.prototype.listen;
    const asked = t.mock.method(http.Server.prototype, "listen", function (port, _, done) {
      return really.call(this, port, "127.0.0.1", done);
    });
    const address = (address, internal) => [{ address, family: "IPv4", internal }];
    const interfaces = { lo: address("127.0.0.1", true), wifi: address("192.0.2.7", false) };
    t.mock.method(os, "networkInterfaces", () => interfaces);
    const printed = t.mock.method(console, "log", () => {});

    const { url, port, close } = await serveGame("dist", { port: "0", host });
    t.after(close);
    assert.equal(asked.mock.calls[0].arguments[1], wanted);
    const output = printed.mock.calls.map((call) => call.arguments[0]).join("\n");
    assert.equal(output.includes(`http://192.0.2.7:${port}/`), host);
    assert.deepEqual(await (await fetch(`${url}relay.json`)).json(), { url: "/mqtt" });
    assert.ok((await connect(t, port)).connected);
  });
}
