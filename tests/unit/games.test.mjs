// The states of Open and My games, over the real store and its worker.
import "./page.mjs";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { loadMessages } from "../../www/locales/text";
import * as actions from "../../www/screens/games/actions";
import * as games from "../../www/screens/games/state";
import { shown, take } from "../../www/screens/open/state";
import { ask } from "../../www/store/games/client";
import { openStore } from "../../www/store/open";
import { open, visit } from "../../www/ui/navigation";
import { notices } from "../../www/ui/notice";
import { explainRecord } from "../../www/ui/record-errors";
import "./support.mjs";

await Promise.all([loadMessages("en", "site", "more"), openStore()]);

const gameOf = (name) => `(;SZ[15]PB[${name}]PW[Bo];B[hh];W[hg];B[ig])`;
const statuses = () => shown.value.entries.map(({ status }) => status.value);
const names = () => games.listing.value.rows.map(({ black }) => black);
const counts = () => games.folders.value.map(({ name, count }) => `${name} ${count}`).join(", ");
const notice = () => notices.value.at(-1);

beforeEach(async () => {
  await ask("bin", await ask("idsOf", { folder: "all" }));
  await ask("erase", await ask("idsOf", { folder: "bin" }));
  for (const { id } of (await ask("folders")).collections) await ask("removeCollection", id);
  open("open");
});

test("several files open at once, and each that cannot says why", async () => {
  const club = ["h8 i9 j8", "h8 h8"].map((moves) => `[Black "Ann"]\n${moves}\n`);
  const files = {
    "club.txt": club,
    "games.zip": ["PK\x03\x04"],
    "Kagetsu.sav": ["15\n15\n1\n7 7\n"],
    note: ["<h1>Dear Ann</h1>"],
  };
  await take(Object.entries(files).map(([name, parts]) => new File(parts, name)));
  const [many, archive, one, note] = statuses();
  assert.deepEqual([many.count, many.warned, one.shown[0].moves], [2, 1, 1]);
  assert.match(explainRecord("en", archive.error), /Unpack it/);
  assert.match(explainRecord("en", note.error), /It starts “<h1>Dear Ann<\/h1>”/);
  assert.equal(visit.value.screen, "open");
});

test("each doubt is asked in turn, and nothing is kept until the last is answered", async () => {
  await take(["white H8 H9 J8 G10 P1"]);
  const batch = shown.value;
  const [entry] = batch.entries;
  const offered = () => entry.status.value.answers.map(({ way, moves }) => `${way}: ${moves}`);
  assert.deepEqual(offered(), ["skip-i: h8 h9 i8 g10 o1", "every-letter: h8 h9 j8 g10 p1"]);
  await batch.answer(entry, "every-letter");
  assert.deepEqual(offered(), ["in-turn: h8 h9 j8 g10 p1", "as-labelled: pass h8 h9 j8 g10 p1"]);
  assert.deepEqual(await ask("idsOf", { folder: "all" }), []);
  await batch.answer(entry, "in-turn");
  assert.equal(visit.value.screen, "study");

  // Another answer, or another rule, replaces the game that was kept.
  await batch.answer(entry, "as-labelled");
  await batch.reread(entry, { rule: "renju" });
  const { rows } = await ask("list", { folder: "all" }, 0, 10);
  assert.deepEqual(
    rows.map(({ width, rule, moves }) => [width, rule, moves]),
    [[19, "renju", 5]],
  );
});

test("a cancelled reading keeps nothing, and can be tried again", async () => {
  const taken = take([gameOf("Ann") + gameOf("Cy")]);
  const batch = shown.value;
  batch.cancel();
  await taken;
  assert.deepEqual([statuses()[0].kind, await ask("idsOf", { folder: "all" })], ["stopped", []]);
  await batch.reread(batch.entries[0], {});
  assert.equal(statuses()[0].count, 2);
});

test("files that ask a question or are refused come first, and stay there", async () => {
  await take([gameOf("Ann"), "white h8 i9", "hello"]);
  const batch = shown.value;
  const order = () => batch.inOrderShown().map((entry) => batch.entries.indexOf(entry));
  assert.deepEqual(order(), [1, 2, 0]);
  await batch.answer(batch.entries[1], "in-turn");
  assert.deepEqual([statuses()[1].kind, order()], ["games", [1, 2, 0]]);
});

test("a pasted backup goes to be restored", async () => {
  await take(['{"wuziqi":"backup","version":2}\n{"game":{"id":"a1b2c3"}}']);
  assert.deepEqual([visit.value.screen, shown.value], ["library", undefined]);
});

test("a file's games are a collection to page through, search and move", async () => {
  await take([Array.from({ length: 120 }, (_, n) => gameOf(`p${n}x`)).join("")]);
  await games.enter({ in: statuses()[0].collection, page: "2" });
  assert.deepEqual([names()[0], names().length, games.listing.value.total], ["p50x", 50, 120]);
  await games.want({ q: "P11 kagetsu" });
  assert.deepEqual([games.listing.value.total, games.params.value.page], [11, undefined]);

  games.selection.value = new Set();
  await actions.selectAllOrNone();
  await actions.move([...games.selection.value], { name: "Elevens" });
  assert.equal(counts(), "Games 0, Pasted games 109, Elevens 11, All 120");
  await games.enter({ in: "gone" });
  assert.equal(games.folder.value, "all");
});

test("a deleted collection comes back by Undo, and out of the Bin", async () => {
  await take([gameOf("Ann") + gameOf("Cy")]);
  const { collection } = statuses()[0];
  await games.enter({ in: collection });
  await actions.removeCollection(games.collection.value);
  assert.deepEqual([counts(), notice().text], ["Games 0, Bin 2", "2 games are in the bin."]);
  await notice().action.run();
  assert.equal(counts(), "Games 0, Pasted games 2, All 2");

  await games.want({ in: collection });
  await actions.removeCollection(games.collection.value);
  await games.want({ in: "bin" });
  const [first, second] = games.listing.value.rows.map(({ id }) => id);
  await actions.bringBack([first]);
  await actions.erase([second]);
  assert.equal(counts(), "Games 0, Pasted games 1, All 1, Bin 0");
});

test("games that are moved to the same name are in one collection", async () => {
  await take([gameOf("Ann") + gameOf("Cy")]);
  await games.enter({});
  for (const { id } of games.listing.value.rows) await actions.move([id], { name: "Best" });
  assert.deepEqual(counts().match(/Best \d/g), ["Best 2"]);
});
