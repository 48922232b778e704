// A live game's links and sealed messages, and the file that names its relay.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync } from "../../pkg/play/wuziqi.js";
import {
  Envelope,
  invitationLink,
  newSecrets,
  secretsOfLink,
  seriesOf,
  watchingLink,
} from "../../www/features/live/keys";
import { readRelayFile } from "../../www/features/live/relay-address";
import { readPreferences, seatStore } from "../../www/features/live/stored";

const host = newSecrets();
const guest = secretsOfLink(invitationLink(host));
const watcher = secretsOfLink(watchingLink(host));

test("a message tells which keys its author held", () => {
  const authors = [host, guest, watcher].map((writer) => {
    const sealed = new Envelope(writer).seal("host", "a log");
    assert.ok(!Buffer.from(sealed).includes("a log"));
    const { text, author } = new Envelope(host).open("host", sealed);
    assert.equal(text, "a log");
    return author;
  });
  assert.deepEqual(authors, ["this-device", "invited", "anyone"]);
  assert.equal(invitationLink(watcher), undefined);
});

test("a message that is altered, moved, oversized or another game's opens as nothing", () => {
  const envelope = new Envelope(host);
  const sealed = envelope.seal("host", "a log");
  for (const bad of [
    ...[...sealed.keys()].map((at) => sealed.with(at, sealed[at] ^ 1)),
    ...[...sealed.keys()].map((length) => sealed.slice(0, length)),
    envelope.seal("guest", "a log"),
    envelope.seal("host", "x".repeat(9000)),
    new Envelope(newSecrets()).seal("host", "a log"),
  ]) {
    assert.deepEqual(envelope.open("host", bad), { topic: "host", text: "", author: "anyone" });
  }
});

test("a link and a message of version 1 keep their meaning", () => {
  const secrets = secretsOfLink("live1-000102030405060708090a0b0c0d0e0f");
  assert.equal(watchingLink(secrets), "watch1-4d66bf7516f96a95a1deee131254e84f");
  assert.equal(seriesOf(secrets), "57842d24473d5924e9e8");
  const sealed = Buffer.from(
    "s0xPJ3iQIALgHSI2znJmMBOCuZXfEH5lXP89lfwzfmNGXrFynr7UTWSev4RSckBugFn7ukq0wpz0PCOknBMDupvB",
    "base64",
  );
  const arrival = new Envelope(secrets).open("guest", sealed);
  assert.deepEqual(arrival, { topic: "guest", text: "frozen", author: "invited" });
});

test("a cut link and a newer one are told apart", () => {
  const link = invitationLink(host);
  assert.throws(() => secretsOfLink(link.slice(0, -1)), { code: "damaged-link" });
  assert.throws(() => secretsOfLink(link.replace("live1", "live2")), { code: "newer-link" });
});

test("relay.json names one address or several, and anything else is refused", () => {
  const read = (url, page = "https://site.example/go/") =>
    readRelayFile(JSON.stringify({ url }), page);
  assert.deepEqual(read("/mqtt"), ["wss://site.example/mqtt"]);
  assert.deepEqual(read("/mqtt", "http://site.example:81/"), ["ws://site.example:81/mqtt"]);
  const nodes = ["wss://a.example/mqtt", "wss://b.example/mqtt"];
  assert.deepEqual(read(nodes), nodes);
  for (const url of [undefined, "", 5, [], [nodes[0], null], "mqtt://a.example", "wss://"]) {
    assert.throws(() => read(url), { code: "bad-relay" }, `${url}`);
  }
  assert.throws(() => readRelayFile("{", "https://site.example/"), { code: "bad-relay" });
  assert.throws(() => read("ws://a.example/mqtt"), { code: "insecure-relay" });
});

test("a seat stored in version 1 opens, and a damaged one is set aside", () => {
  initSync({ module: readFileSync("pkg/play/wuziqi_bg.wasm") });
  const state = readFileSync("tests/game/session/live/frozen-1.txt", "utf8").trim();
  const secrets = { watching: "a".repeat(32), invitation: null, device: "b".repeat(32) };
  const frozen = `{"version":1,"secrets":${JSON.stringify(secrets)},"state":"${state}","updated":5}`;
  const items = new Map([
    ["wuziqi:live:whole", frozen],
    ["wuziqi:live:cut", frozen.replace(state, state.slice(0, 40))],
    ["wuziqi:live-settings", '{"version":1,"name":"Åsa","sound":false}'],
  ]);
  globalThis.localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  assert.deepEqual(seatStore("whole").read(), { secrets, state, updated: 5 });
  assert.deepEqual(readPreferences(), { name: "Åsa", sound: false });
  assert.equal(seatStore("cut").read(), undefined);
  assert.match([...items.keys()].at(-1), /set-aside:\d+:live:cut/);
});
