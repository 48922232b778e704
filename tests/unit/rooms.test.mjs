// Rooms and the lobby, with several devices on a real relay.
import "./page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { effect, signal } from "@preact/signals";
import { attachRelay } from "../../tools/lib/relay/index.mjs";
import { listen } from "../../tools/lib/server.mjs";
import { temporaryFolder } from "../../tools/lib/test-relays.mjs";
import { Connection } from "../../www/net/connection";
import { newSecret } from "../../www/net/keys";
import { lock, unlock } from "../../www/net/private-text";
import { Channel, tableOf } from "../../www/screens/live/channel";
import { Boards } from "../../www/screens/rooms/boards";
import * as games from "../../www/screens/rooms/games";
import * as homework from "../../www/screens/rooms/homework";
import { Seeker } from "../../www/screens/rooms/lobby";
import { readLog, writeLog } from "../../www/screens/rooms/logs";
import { MOST_MEMBERS, newRoom, Room, roomOfLink } from "../../www/screens/rooms/room";
import { RoomChannel } from "../../www/screens/rooms/room-channel";
import * as tournament from "../../www/screens/rooms/tournament";
import { declarationOf } from "../../www/store/registry";
import { recordAttempt } from "../../www/store/things/puzzles";
import { pupilId } from "../../www/store/things/rooms";
import { changeTournament, Game } from "../../www/wasm/full";
import { loadPlay } from "../../www/wasm/play";
import { until } from "./page.mjs";
import { at } from "./support.mjs";

await Promise.all([loadPlay(), tournament.loadTournaments()]);

const terms = { save: new Game().save(), clock: null };
const namesIn = (room) => room.members.value.map(({ name }) => name);

async function relayFor(t) {
  const { server, port, close } = await listen(() => {});
  const { folder, remove } = temporaryFolder();
  for (const stop of [await attachRelay(server, `${folder}/messages`), close, remove])
    t.after(stop);
  return async () => [`ws://127.0.0.1:${port}/mqtt`];
}

/** A device with storage of its own. */
function device(data) {
  const stored = signal(data);
  return new Room(
    Object.assign(stored, { update: (edit) => (stored.value = edit(stored.peek())) }),
  );
}

function connect(t, room, relay) {
  const channel = new RoomChannel(room, relay);
  t.after(() => channel.close());
  return channel;
}

function visitor(organiser, name) {
  const room = device(roomOfLink(organiser.link));
  room.write({ name });
  return room;
}

async function club(t, ...names) {
  const relay = await relayFor(t);
  const organiser = device(newRoom("Club", "Ann", terms));
  const rooms = [organiser, ...names.map((name) => visitor(organiser, name))];
  const channels = rooms.map((room) => connect(t, room, relay));
  await until(() => rooms.every((room) => room.members.value.length === rooms.length));
  return { relay, rooms, channels };
}

/** Returns the player's channel. `game` may differ from what the room has arranged. */
function sit(t, relay, room, game) {
  const secrets = games.secretsOf(game, room.keys.secret, room.keys.device);
  const isHost = game.host.id === room.own.identity;
  const table = isHost ? games.hostTable(game, secrets) : tableOf(secrets);
  table.arrange(...secrets.arranged.names, true, Date.now());
  const connection = new Connection(relay);
  t.after(() => connection.close());
  return new Channel(table, secrets, connection, { changed() {} });
}

async function hostWins(t, relay, rooms, game) {
  const [host, guest] = [game.host, game.guest].map(({ id }) =>
    sit(
      t,
      relay,
      rooms.find((room) => room.own.identity === id),
      game,
    ),
  );
  guest.table.setName("Somebody else");
  host.table.apply("first", { place: at("h8") }, Date.now());
  await until(() => guest.table.view().canPlace);
  guest.table.apply("second", "resign", Date.now());
  await until(() => host.table.view().ending);
  return host.table.view();
}

/** Homework, with a puzzle for each first move. */
function setOf(...moves) {
  const links = moves.map((move) => {
    const game = new Game();
    game.setMoves(move);
    return game.link();
  });
  const set = links.map((link) => `win ${link}`).join(" ");
  return { links, query: `${new URLSearchParams({ count: links.length, set })}` };
}

describe("on a relay", { concurrency: true }, () => {
  test("people who knock while the organiser is away are let in after they have all left", async (t) => {
    const relay = await relayFor(t);
    const ann = device(newRoom("Club", "Ann", terms));
    const first = connect(t, ann, relay);
    await until(() => first.relayed.value);
    first.close();
    const visitors = ["Bo", "Bo", "Cy"].map((name) => visitor(ann, name));
    const channels = visitors.map((room) => connect(t, room, relay));
    await until(() => channels.every((channel) => channel.atDoor.length === 3));
    assert.equal(visitors[0].admission, "waiting");
    for (const channel of channels) channel.close();
    connect(t, ann, relay);
    await until(() => ann.members.value.length === 4);
    assert.deepEqual(namesIn(ann).sort(), ["Ann", "Bo", "Bo 2", "Cy"]);
  });

  test("a challenge is answered, and a removed member cannot come back by the link", async (t) => {
    const { relay, rooms, channels } = await club(t, "Bo");
    const [ann, bo] = rooms;
    await until(() => channels[1].isHere(ann.own.identity));
    for (const accepts of [false, true]) {
      games.challenge(bo, ann.own.identity);
      await until(() => games.challengers(ann).length === 1);
      const game = games.answer(ann, bo.own.identity, accepts);
      assert.deepEqual(await until(() => games.answerTo(bo)), game ?? "declined");
      assert.equal(Boolean(game), accepts);
    }
    ann.remove(bo.own.identity);
    const again = visitor(ann, "Not Bo");
    connect(t, again, relay);
    await until(() => bo.admission === "removed" && again.admission === "closed");
    assert.deepEqual([namesIn(ann), games.clubGames(ann)], [["Ann"], []]);
    channels[1].close();
    await until(() => !channels[0].isHere(bo.own.identity));
  });

  test("a final game gives its result to all, unless its host has changed the terms", async (t) => {
    const { relay, rooms, channels } = await club(t, "Bo", "Cy", "Di");
    const [ann, bo] = rooms;
    await tournament.startTournament(ann, "swiss", terms);
    tournament.enter(ann, ann.members.value);
    tournament.act(ann, { type: "pair-round" });
    const [fair, altered] = tournament.openGames(ann);
    const view = await hostWins(t, relay, rooms, fair);
    assert.deepEqual(
      view.players.map(({ name }) => name),
      [fair.host.name, fair.guest.name],
    );
    assert.ok(!view.actions.includes("rematch"));
    const small = { ...terms, save: new Game({ width: 9, height: 9 }).save() };
    await hostWins(t, relay, rooms, { ...altered, terms: small });

    // The organiser looks only now.
    const boards = new Boards(ann.keys.secret, channels[0].connection);
    t.after(() => boards.watch([]));
    t.after(effect(() => boards.watch(tournament.openGames(ann))));
    t.after(effect(() => tournament.takeResults(ann, boards.seen.value)));
    await until(() => tournament.pairedGames(bo)[0]?.result === "1-0");
    await until(() => boards.seen.value.get(altered.key)?.view.ending);
    assert.deepEqual(tournament.openGames(ann), [altered]);
    assert.throws(() => tournament.act(ann, { type: "pair-round" }), {
      refusal: "results-missing",
    });
    assert.deepEqual(tournament.viewOf(bo).standings, tournament.viewOf(ann).standings);
    const [record, ...others] = Game.read(tournament.recordsOf(ann).join("\n"));
    assert.deepEqual([record.moves(), others], ["h8", []]);
    for (const part of [`PB[${fair.host.name}]`, `PW[${fair.guest.name}]`, "RE[B+", "RO[1]"]) {
      assert.ok(tournament.recordsOf(ann)[0].includes(part), part);
    }
  });

  test("only the teacher sees how each puzzle went, by the relay or by link", async (t) => {
    const { rooms } = await club(t, "Bo");
    const [ann, bo] = rooms;
    const { links, query } = setOf("h8", "g7", "f6");
    homework.postHomework(ann, query);
    await until(() => homework.hasHomework(bo, query));
    recordAttempt(links[0], "solved", "with-hint");
    recordAttempt(links[2], "solved", "answer-shown");
    homework.handIn(bo);
    homework.takeHandIn(ann, query, { id: "1", name: "Cy Li" }, "oot");
    await until(() => homework.pupilsOf(ann, query)[0].marks);
    assert.deepEqual(homework.pupilsOf(ann, query), [
      { name: "Bo", marks: "h-a" },
      { name: "Cy Li", marks: "oot" },
    ]);
    const { readingKey, marks } = ann.log(bo.own.identity);
    assert.equal(unlock(visitor(ann, "Di").keys.device, readingKey, marks), undefined);
    assert.ok(!Buffer.from(marks, "hex").includes("h-a"));
    const handedIn = bo.log();
    homework.handIn(bo);
    assert.equal(bo.log(), handedIn);

    // Bo's other device has a solve that this one lacks, and no mark where this one has some.
    const text = `${homework.idOfHomework(query)} -t-`;
    bo.write({ marks: lock(bo.keys.device, ann.log().readingKey, text) });
    homework.handIn(bo);
    await until(() => homework.pupilsOf(ann, query)[0].marks === "hta");
    assert.throws(() => homework.postHomework(ann, `set=${"x".repeat(33_000)}`), {
      code: "room-too-large",
    });
    assert.equal(ann.settings.value.homework.length, 1);
  });

  test("homework that is done before the pupil is let in reaches the teacher", async (t) => {
    const relay = await relayFor(t);
    const ann = device(newRoom("Class", "Ann", terms));
    const { links, query } = setOf("c3");
    homework.postHomework(ann, query);
    const bo = visitor(ann, "Bo");
    bo.take(ann.own.identity, ann.stored.value.logs[ann.own.identity]);
    recordAttempt(links[0], "solved", "at-once");
    homework.handIn(bo);
    const channel = connect(t, bo, relay);
    await until(() => channel.relayed.value && channel.atDoor.length === 1);
    channel.close();
    connect(t, ann, relay);
    await until(() => ann.members.value.length === 2);
    assert.deepEqual(homework.pupilsOf(ann, query), [{ name: "Bo", marks: "o" }]);
  });

  test("seekers who all arrive at once pair exactly once, and only under the same terms", async (t) => {
    const relay = await relayFor(t);
    const told = [];
    const timed = { ...terms, clock: { kind: "per-move", moveMs: 30_000 } };
    const seekers = [...Array(6).fill(terms), timed].map((wanted) => {
      const seeker = new Seeker(wanted, relay, (...pair) => told.push([seeker.own.identity, pair]));
      t.after(() => seeker.close());
      return seeker.own.identity;
    });
    await until(() => told.length >= 6);
    assert.deepEqual(told.map(([id]) => id).sort(), seekers.slice(0, 6).sort());
    const pairs = new Map(told);
    for (const [id, pair] of told) {
      assert.ok(pair.includes(id));
      assert.deepEqual(pairs.get(pair[0]), pairs.get(pair[1]));
    }
  });
});

/** A room with no connection, whose members have these names. */
function roster(names) {
  const room = device(newRoom("Club", "Ann", terms));
  for (const name of names) room.admit(newSecret(), name);
  return room;
}

test("the largest round-robin fits in the log of a full room with the longest names", async () => {
  const ann = roster(Array(MOST_MEMBERS).fill("민".repeat(24)));
  await tournament.startTournament(ann, "round-robin", terms);
  tournament.enter(ann, ann.members.value.slice(0, 64));
  let { state } = ann.tournament.value;
  for (let round = 0; round < 63; round++) {
    state = changeTournament(state, { type: "pair-round" });
    for (let board = 0; board < 32; board++) {
      state = changeTournament(state, { type: "set-result", round, board, result: "=" });
    }
  }
  ann.write({ tournament: { ...ann.tournament.value, state } });
  assert.equal(ann.members.value.length, MOST_MEMBERS);
  assert.equal(tournament.viewOf(ann).obstacle, "no-pairing-left");
});

test("only the present round's game opens, and a no-show or a round taken back calls it off", async () => {
  const ann = roster(["Bo", "Cy", "Di"]);
  await tournament.startTournament(ann, "round-robin", terms);
  tournament.enter(ann, ann.members.value);
  const enter = (round, board, result) =>
    tournament.act(ann, { type: "set-result", round, board, result });
  tournament.act(ann, { type: "pair-round" });
  const first = tournament.ownGame(ann);
  const isOff = (result) => {
    enter(0, first.board, result);
    return tournament.isCalledOff(ann, first.key);
  };
  assert.deepEqual([null, "1-0", "+-", "--"].map(isOff), [false, false, true, true]);
  const isOffByHand = (result) => {
    tournament.adjudge(ann, 0, first.board, result);
    return tournament.isCalledOff(ann, first.key);
  };
  assert.deepEqual(["0-1", null, "="].map(isOffByHand), [true, false, true]);
  enter(0, 1 - first.board, "=");
  tournament.act(ann, { type: "pair-round" });
  const second = tournament.ownGame(ann);
  tournament.act(ann, { type: "unpair-round" });
  assert.ok(tournament.isCalledOff(ann, second.key));
  tournament.act(ann, { type: "pair-round" });
  enter(1, second.board, "=");
  assert.equal(isOffByHand(null), false);
  assert.equal(tournament.ownGame(ann), undefined);
  assert.deepEqual(["1-0", null].map(isOff), [false, false]);

  tournament.enter(ann, [{ id: "", name: "Bo" }]);
  assert.equal(tournament.viewOf(ann).players.at(-1).name, "Bo 2");
});

test("a game stays on the wall when its host accepts another challenge", () => {
  const ann = roster(["Bo", "Cy"]);
  for (const { id, name } of ann.members.value.slice(1)) {
    ann.take(id, writeLog(1, { challenge: { id: name, to: ann.own.identity } }));
    games.answer(ann, id, true);
  }
  assert.deepEqual(
    games
      .clubGames(ann)
      .map(({ guest }) => guest.name)
      .sort(),
    ["Bo", "Cy"],
  );
});

test("a pupil who hands in by link and then joins has one row", () => {
  const ann = roster([]);
  const { links, query } = setOf("b1", "b2");
  homework.takeHandIn(ann, query, { id: "browser", name: "Bo" }, "o-");
  homework.takeHandIn(ann, query, { id: "browser", name: "Cy" }, "t-");
  const bo = visitor(ann, "Bo");
  ann.admit(bo.own.identity, "Bo");
  const pass = (from, to) => to.take(from.own.identity, from.stored.value.logs[from.own.identity]);
  pass(ann, bo);
  pupilId.set({ id: "browser" });
  recordAttempt(links[1], "solved", "with-hint");
  homework.handIn(bo);
  pass(bo, ann);
  assert.deepEqual(homework.pupilsOf(ann, query), [
    { name: "Bo", marks: "oh" },
    { name: "Cy", marks: "t-" },
  ]);
});

test("a hand-in by link undoes neither a later one nor a namesake's", () => {
  const ann = roster([]);
  const { query } = setOf("a1", "a2", "a3");
  homework.takeHandIn(ann, query, { id: "1", name: "Bo" }, "ota");
  homework.takeHandIn(ann, query, { id: "2", name: "Bo" }, "h--");
  homework.takeHandIn(ann, query, { id: "1", name: "Bo" }, "oa-");
  assert.deepEqual(homework.pupilsOf(ann, query), [
    { name: "Bo", marks: "ota" },
    { name: "Bo 2", marks: "h--" },
  ]);
});

test("a damaged log or link is refused, and a newer one is told apart", () => {
  for (const log of [
    null,
    5,
    { name: 5 },
    { challenge: null },
    { marks: [{}] },
    { answered: "x" },
  ]) {
    assert.equal(readLog(JSON.stringify([1, 1, log])), undefined);
  }
  assert.deepEqual([readLog("{"), readLog("[2]")], [undefined, "newer"]);
  const { link } = device(newRoom("Club", "Ann", terms));
  assert.throws(() => roomOfLink(link.slice(0, -1)), { code: "damaged-link" });
  assert.throws(() => roomOfLink(link.replace("room1", "room2")), { code: "newer-link" });
});

test("a stored room of version 1 opens, and a backup gives a new device the organiser's key", () => {
  const { parse, merge } = declarationOf("room");
  const frozen = parse(JSON.parse(readFileSync("tests/unit/frozen/room-1.json", "utf8")), 1);
  const room = device(merge(roomOfLink(device(frozen).link), frozen));
  assert.deepEqual([room.isOrganiser, namesIn(room)], [true, ["Ann"]]);
  assert.equal(merge(frozen, roomOfLink(room.link)).device, frozen.device);
  const { players, standings } = tournament.viewOf(room);
  assert.equal(standings.filter(({ points }) => points === 1).length, 2);
  assert.deepEqual(
    players.map(({ name }) => name),
    ["Bo", "Cy", "Di"],
  );
});
