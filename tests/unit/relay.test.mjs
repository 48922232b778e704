// The relay's checks and limits, on a file and on Redis, and the server that carries it. Nothing
// here leaves loopback.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import { test } from "node:test";
import mqtt from "mqtt";
import { FileStore } from "../../tools/lib/relay/file-store.mjs";
import { attachRelay } from "../../tools/lib/relay/index.mjs";
import { Addresses, addressOf, LIMITS } from "../../tools/lib/relay/limits.mjs";
import { RedisStore } from "../../tools/lib/relay/redis-store.mjs";
import { listen, serveGame } from "../../tools/lib/server.mjs";
import { startRedis, temporaryFolder } from "../../tools/lib/test-relays.mjs";
import { seal, unseal } from "../../www/net/envelope";
import { Author, newSecret } from "../../www/net/keys";

const SECRET = newSecret();
const [ann, bo, cy] = [1, 2, 3].map(() => new Author(newSecret()));
const PREFIX = `wuziqi/${"0".repeat(20)}/`;
const ALL = `${PREFIX}all`;
const KEPT = { qos: 1, retain: true };

const topicOf = (author) => PREFIX + author.identity;
const next = (client, event) => new Promise((resolve) => client.once(event, resolve));
const message = (author, text, counter = 1, topic = topicOf(author)) =>
  Buffer.from(seal(SECRET, topic, author, { counter, text }));
const post = (client, author, ...rest) =>
  client.publishAsync(topicOf(author), message(author, ...rest), KEPT);

function folder(t) {
  const { folder, remove } = temporaryFolder();
  t.after(remove);
  return folder;
}

async function connect(t, port, options) {
  const url = `ws://127.0.0.1:${port}/mqtt`;
  const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options }, false);
  t.after(() => client.end(true));
  return client.on("error", () => {});
}

/** Gives the function that connects a client. It has `stop`. */
async function relay(t, limits, place = `${folder(t)}/messages`) {
  const { server, port, close } = await listen(() => {});
  const stop = await attachRelay(server, place, limits);
  t.after(stop);
  t.after(close);
  return Object.assign((options) => connect(t, port, options), { stop });
}

/** The texts that are kept of these authors, of whom the last must have one. */
function kept(reader, authors) {
  const found = [];
  reader.subscribe(authors.map(topicOf));
  return new Promise((resolve) => {
    reader.on("message", (topic, payload) => {
      found.push(unseal(SECRET, topic, payload).text);
      if (topic === topicOf(authors.at(-1))) resolve(found);
    });
  });
}

async function isRefused(join, topic, payload, options) {
  const client = await join(options);
  client.publish(topic, payload, KEPT);
  await next(client, "close");
}

const hasRedis = !spawnSync("redis-server", ["--version"]).error;
const needsRedis = { skip: !hasRedis && !process.env.CI && "redis-server is not installed" };

for (const onRedis of [false, true]) {
  const where = onRedis ? "on Redis" : "on a file";
  const options = onRedis ? needsRedis : {};
  /** Runs a test with a place for messages, which outlasts the relays that the test starts. */
  const withPlace = (name, body) =>
    test(`${where}, ${name}`, options, async (t) => {
      const redis = onRedis && (await startRedis());
      try {
        await t.test((inner) => body(inner, redis ? redis.url : `${folder(t)}/messages`));
      } finally {
        await redis?.kill?.();
      }
    });

  withPlace(
    "only a topic's owner can write to it, and never an earlier message",
    async (t, place) => {
      const join = await relay(t, {}, place);
      await post(await join(), ann, "a log", 5);
      const altered = message(ann, "altered", 6);
      altered[60] ^= 1;
      for (const payload of [
        message(bo, "another's", 6, topicOf(ann)),
        message(ann, "moved", 6, ALL),
        message(ann, "earlier", 4),
        message(ann, "x".repeat(LIMITS.messageBytes), 6),
        altered,
        "",
      ]) {
        await isRefused(join, topicOf(ann), payload);
      }
      assert.deepEqual(await kept(await join(), [ann]), ["a log"]);
    },
  );

  withPlace("what is kept outlasts the relay", async (t, place) => {
    const first = await relay(t, {}, place);
    const writer = await first();
    await Promise.all([
      post(writer, ann, "one"),
      post(writer, ann, "two", 2),
      post(writer, bo, "b"),
    ]);
    await first.stop();
    assert.deepEqual(await kept(await (await relay(t, {}, place))(), [ann, bo]), ["two", "b"]);
  });

  withPlace("a full relay drops what was written longest ago, and goes on", async (t, place) => {
    const join = await relay(t, { keptBytes: 2500 }, place);
    const writer = await join();
    for (const [author, text] of [
      [ann, "a"],
      [bo, "b"],
      [ann, "again"],
      [cy, "c"],
    ]) {
      await post(writer, author, text);
    }
    assert.deepEqual(await kept(await join(), [bo, ann, cy]), ["again", "c"]);
  });

  withPlace("a message is dropped once it is old", async (t, place) => {
    const join = await relay(t, {}, place);
    await post(await join(), ann, "old");
    const { now } = Date;
    t.mock.method(Date, "now", () => now() + LIMITS.keptMs);
    await post(await join(), bo, "new");
    assert.deepEqual(await kept(await join(), [ann, bo]), ["new"]);
  });

  withPlace("one address cannot fill it, and can still rewrite what it has", async (t, place) => {
    const join = await relay(t, { growthPerHour: 1500 }, place);
    const proxied = { wsOptions: { headers: { "X-Forwarded-For": "192.0.2.1" } } };
    await post(await join(proxied), ann, "one");
    await isRefused(join, topicOf(bo), message(bo, "too much"), proxied);
    await post(await join(proxied), ann, "two");
    assert.deepEqual(await kept(await join(), [bo, ann]), ["two"]);
  });
}

test("nodes on one Redis pass messages to each other", needsRedis, async (t) => {
  const redis = await startRedis();
  const nodes = [await relay(t, {}, redis.url), await relay(t, {}, redis.url)];
  t.after(redis.kill);
  const reader = await nodes[1]();
  await reader.subscribeAsync(topicOf(ann));
  const arrival = next(reader, "message");
  await post(await nodes[0](), ann, "a log");
  assert.equal(await arrival, topicOf(ann));
});

test("a node keeps a subscription that it makes while it greets Redis", needsRedis, async (t) => {
  const redis = await startRedis();
  const store = await new RedisStore(redis.url, LIMITS).load();
  const { emitter } = store;
  t.after(() => new Promise((resolve) => emitter.close(resolve)));
  t.after(() => store.close());
  t.after(redis.kill);
  const arrival = new Promise((resolve, reject) => {
    const hear = (packet, done) => {
      resolve(packet);
      done();
    };
    emitter.state.once("error", reject);
    emitter.state.once("subConnect", () =>
      emitter.on(ALL, hear, () => emitter.emit({ topic: ALL, payload: "here" })),
    );
  });
  assert.equal((await arrival).payload, "here");
});

async function topicsIn(file) {
  const store = await new FileStore(file, LIMITS).load();
  await store.close();
  return [...store.kept.keys()];
}

test("a file that a crash has cut short opens, and a long one is written afresh", async (t) => {
  const file = `${folder(t)}/messages`;
  const first = await new FileStore(file, LIMITS).load();
  const log = message(ann, "a log");
  for (const count of [1, 1100]) {
    await Promise.all(Array.from({ length: count }, () => first.put("a", log, Infinity)));
  }
  await first.put("b", log, Infinity);
  await first.close();
  assert.equal(fs.readFileSync(file, "utf8").split("\n").length, 3);
  fs.truncateSync(file, fs.statSync(file).size - 9);

  const second = await new FileStore(file, LIMITS).load();
  await second.put("c", log, Infinity);
  await second.close();
  assert.deepEqual(await topicsIn(file), ["a", "c"]);
});

test("a write that the disk refuses is refused, and the next one works", async (t) => {
  const file = `${folder(t)}/messages`;
  const store = await new FileStore(file, LIMITS).load();
  await store.put("a", message(ann, "one"), Infinity);
  t.mock.method(store.handle, "appendFile", () => Promise.reject(new Error("ENOSPC")));
  await assert.rejects(store.put("b", message(bo, "two"), Infinity), /ENOSPC/);
  await store.put("c", message(cy, "three"), Infinity);
  await store.close();
  assert.ok((await topicsIn(file)).includes("c"));
});

test("a log is not lost when a broadcast overtakes it", async (t) => {
  const join = await relay(t);
  const [writer, reader] = [await join(), await join()];
  await reader.subscribeAsync([topicOf(ann), ALL]);
  const topics = new Set();
  post(writer, ann, "a log");
  writer.publish(ALL, "here");
  await new Promise((resolve) =>
    reader.on("message", (name) => topics.add(name).size === 2 && resolve()),
  );
  assert.ok(topics.has(topicOf(ann)));
});

test("wildcards, other topics, lasting sessions and too many subscriptions are refused", async (t) => {
  const join = await relay(t, { subscriptions: 1 });
  const client = await join();
  for (const name of ["#", "wuziqi/#", "wuziqi/+/all", "$SYS/broker/uptime", "news"]) {
    await assert.rejects(client.subscribeAsync(name), /Subscribe error/);
  }
  await client.subscribeAsync(topicOf(ann));
  await assert.rejects(client.subscribeAsync(topicOf(bo)), /Subscribe error/);
  await isRefused(join, "news", "hello");
  await isRefused(join, ALL, "x".repeat(100_000));
  await assert.rejects(join({ clean: false, clientId: "lasting" }));
  await assert.rejects(join({ will: { topic: topicOf(ann), payload: "gone" } }));
});

test("a client that sends too much is dropped", async (t) => {
  for (const limits of [{ packetsPerSecond: 1 }, { bytesPerSecond: 200 }]) {
    const client = await (await relay(t, limits))();
    for (let count = 0; count < 90; count++) client.publish(ALL, "x".repeat(100));
    await next(client, "close");
  }
});

test("a connection past the limit is refused", async (t) => {
  const join = await relay(t, { connections: 1 });
  await join();
  await assert.rejects(join());
});

test("one address has only its share of the connections", () => {
  const addresses = new Addresses({ ...LIMITS, connectionsPerAddress: 1 });
  for (const address of ["192.0.2.1", "127.0.0.1"]) addresses.open(address);
  const room = ["192.0.2.1", "192.0.2.2", "127.0.0.1"].map((each) => addresses.hasRoomFor(each));
  assert.deepEqual(room, [false, true, true]);
  addresses.close("192.0.2.1");
  assert.ok(addresses.hasRoomFor("192.0.2.1"));
});

test("only a proxy on this computer may name the client, and an IPv6 network is one client", () => {
  const of = (remoteAddress, forwarded) =>
    addressOf({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } });
  assert.equal(of("127.0.0.1", "192.0.2.9, 192.0.2.1"), "192.0.2.1");
  assert.equal(of("192.0.2.2", "127.0.0.1"), "192.0.2.2");
  assert.equal(of("::1", "2001:db8::1"), of("2001:db8:0:0:5::2"));
});

for (const [host, wanted] of [
  [false, "127.0.0.1"],
  [true, "0.0.0.0"],
]) {
  test(`${host ? "with" : "without"} --host the server asks for ${wanted}`, async (t) => {
    const really = http.Server.prototype.listen;
    const asked = t.mock.method(http.Server.prototype, "listen", function (port, _, ...rest) {
      return really.call(this, port, "127.0.0.1", ...rest);
    });
    const address = (address, internal) => [{ address, family: "IPv4", internal }];
    const interfaces = { lo: address("127.0.0.1", true), wifi: address("192.0.2.7", false) };
    t.mock.method(os, "networkInterfaces", () => interfaces);
    const printed = t.mock.method(console, "log", () => {});

    const { url, port, close } = await serveGame("dist", { port: "0", host, data: folder(t) });
    t.after(close);
    assert.equal(asked.mock.calls[0].arguments[1], wanted);
    const output = printed.mock.calls.map((call) => call.arguments[0]).join("\n");
    assert.equal(output.includes(`http://192.0.2.7:${port}/`), host);
    assert.deepEqual(await (await fetch(`${url}relay.json`)).json(), { url: "/mqtt" });
    assert.ok((await connect(t, port)).connected);
  });
}
