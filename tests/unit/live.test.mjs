// A live game's links, sealed messages and stored seats, and the file that names its relay.
import "./page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { attachRelay } from "../../tools/lib/relay/index.mjs";
import { listen } from "../../tools/lib/server.mjs";
import { temporaryFolder } from "../../tools/lib/test-relays.mjs";
import { Connection } from "../../www/net/connection";
import { seal, unseal } from "../../www/net/envelope";
import { Author, newSecret } from "../../www/net/keys";
import { readRelayFile } from "../../www/net/relay-address";
import { Channel, seriesOfSecrets, tableOf } from "../../www/screens/live/channel";
import { openPastedInvitation } from "../../www/screens/live/entry";
import * as links from "../../www/screens/live/links";
import { declarationOf } from "../../www/store/registry";
import { loadPlay } from "../../www/wasm/play";
import { until } from "./page.mjs";
import { at } from "./support.mjs";

await loadPlay();

const INVITATION = "000102030405060708090a0b0c0d0e0f";
const host = links.newSecrets();

test("each link gives what it should, and no more", () => {
  const [guest, watcher, same] = [links.invitationLink, links.watchingLink, links.seatLink].map(
    (linkOf) => links.secretsOfLink(linkOf(host)),
  );
  assert.deepEqual(same, host);
  assert.deepEqual(guest, { ...host, device: guest.device });
  assert.deepEqual(watcher, { ...host, invitation: null, device: watcher.device });
  assert.equal(new Set([host.device, guest.device, watcher.device]).size, 3);
});

test("a cut link, a newer one and one that names no host are told apart", () => {
  const link = links.invitationLink(host);
  for (const [bad, code] of [
    [link.slice(0, -1), "damaged-link"],
    [link.slice(0, -32), "damaged-link"],
    [link.replace("live2", "live3"), "newer-link"],
    [`watch1-${INVITATION}`, "old-watching-link"],
  ]) {
    assert.throws(() => links.secretsOfLink(bad), { code });
  }
});

test("an invitation or a hand-in is found in a pasted message, and a record is left alone", () => {
  const link = links.invitationLink(host);
  assert.ok(openPastedInvitation(`Play Wuziqi with me (https://site.example/#${link}).`));
  assert.equal(location.hash, `#${link}`);
  assert.ok(openPastedInvitation("Homework https://site.example/#/rooms?pupil=Bo&marks=o done"));
  assert.equal(location.hash, "#/rooms?pupil=Bo&marks=o");
  for (const text of ["h8 i9", "g1.h2.j3", "(;GM[4]C[#live])"])
    assert.ok(!openPastedInvitation(text));
});

test("a message names its author, and one that is altered, moved or oversized opens as nothing", () => {
  const author = new Author(host.device);
  const sealed = (text, topic = "a", secret = INVITATION) =>
    seal(secret, topic, author, { counter: 7, text });
  const whole = sealed("a log");
  assert.ok(!Buffer.from(whole).includes("a log"));
  assert.deepEqual(unseal(INVITATION, "a", whole), {
    author: host.host,
    counter: 7,
    text: "a log",
  });
  for (const bad of [
    ...[...whole.keys()].map((place) => whole.with(place, whole[place] ^ 1)),
    ...[...whole.keys()].map((length) => whole.slice(0, length)),
    sealed("a log", "b"),
    sealed("x".repeat(40_000)),
    sealed("a log", "a", newSecret()),
  ]) {
    assert.equal(unseal(INVITATION, "a", bad), undefined);
  }
});

test("a link and a message keep their meaning", () => {
  const secrets = links.secretsOfLink(`live1-${INVITATION}`);
  assert.equal(seriesOfSecrets(secrets), "57842d24473d5924e9e8");
  assert.equal(
    links.watchingLink(secrets),
    "watch2-4d66bf7516f96a95a1deee131254e84f18976c154dc097e89cf46718a7e766f0",
  );
  const sealed = Buffer.from(
    "AtJFdH/X0Pe7WKljVKOlj2NGP9AEUfVrIsn5OjaBt6iCAAAAAAAAAAFdZCJ5PhjunUNJL4WnqFadT9jl1UA/ZdxOC8pYxbm5Nd6wwBg8w1ExmxndmiOp5LVI0EC8s9r0o+v1jBnhOcVQpMQkq4T7H3fxl/cxO2+E9Lh7OweVSM9jh2B1YIoqNsriCA==",
    "base64",
  );
  assert.equal(unseal(INVITATION, "a", sealed).text, "frozen");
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

test("two seats stored in version 1 are played on through today's relay", async (t) => {
  const { server, port, close } = await listen(() => {});
  const { folder, remove } = temporaryFolder();
  for (const stop of [await attachRelay(server, `${folder}/messages`), close, remove])
    t.after(stop);
  const [line] = readFileSync("tests/game/session/live/frozen-1.txt", "utf8").split("\n");
  const players = line
    .split(" ")
    .slice(1)
    .map((state) => {
      const old = { watching: "4d66bf7516f96a95a1deee131254e84f", invitation: INVITATION };
      const data = { secrets: { ...old, device: newSecret() }, state, updated: 5 };
      const seat = links.upToDate(declarationOf("live").parse(data, 1));
      const connection = new Connection(async () => [`ws://127.0.0.1:${port}/mqtt`]);
      const table = tableOf(seat.secrets, seat.state);
      const channel = new Channel(table, seat.secrets, connection, { changed() {} });
      t.after(() => connection.close());
      return channel;
    });
  const [ann, bo] = players.map(({ table }) => table);
  await until(() => bo.game().moves() === "h8 i9 j8");
  bo.apply("second", { place: at("i8") }, Date.now());
  await until(() => ann.game().moves() === "h8 i9 j8 i8");
  assert.equal(bo.view().players[0].name, "Åsa");
});

test("a backup's seat as a player is kept over a later one as a watcher", () => {
  const { merge, parse } = declarationOf("live");
  const player = { secrets: host, isPlayer: true, updated: 1 };
  const watcher = { secrets: { ...host, device: newSecret() }, isPlayer: false, updated: 2 };
  assert.deepEqual([merge(watcher, player), merge(player, watcher)], [player, player]);
  assert.throws(() => parse({ ...player, secrets: { ...host, device: "cut" } }, 2));
});
