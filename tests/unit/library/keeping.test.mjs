// The ways in which work was lost, one by one.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { forceCloseDatabase } from "fake-indexeddb";
import { deleteDB, openDB, unwrap } from "idb";
import { store } from "../../../www/lib/store";
import { viewOf } from "../../../www/library/desk";
import { Game, Session } from "../../../www/wasm/play";
import { at } from "../support.mjs";
import { comment, FullGame, newProfile, Tab, tick } from "./world.mjs";

const gameOf = (name) => `(;SZ[15]PB[${name}];B[hh];W[ii];B[jj])`;
const many = (count) => Array.from({ length: count }, (_, n) => gameOf(`p${n}`)).join("");
const points = (list) => list.split(" ").map(at);
const WIN = points("a1 h8 a2 h9 a3 h10 a4 h11 a5");

async function annotate(tab, id, move, text) {
  const game = await tab.link.open({ id });
  await (await comment(game, move, text)).answered;
  game.close();
}

async function textOfAll(tab) {
  const rows = await tab.rows();
  return Promise.all(rows.map(({ id }) => tab.sgfOf(id)));
}

beforeEach(newProfile);

test("a game of a file that is picked again has her notes", async () => {
  const tab = new Tab();
  const { ids } = await tab.openFile(many(3));
  await annotate(tab, ids[1], 1, "first");
  await annotate(tab, ids[1], 2, "second");
  await tab.settle();
  const again = await tab.reload().openFile(many(3));
  assert.deepEqual([again.ids, again.added, again.known], [ids, 0, 3]);
  assert.match(await new Tab().sgfOf(ids[1]), /C\[first].*C\[second]/s);
});

test("a bare game finds its copy with notes, and an export of that doubles nothing", async () => {
  const tab = new Tab();
  const [id] = (await tab.openFile("(;SZ[15]PB[Ann];B[hh]C[mine];W[ii];B[jj])")).ids;
  assert.deepEqual((await tab.openFile(gameOf("Ann"))).ids, [id]);
  await annotate(tab, id, 2, "more");
  await tab.settle();
  assert.deepEqual((await tab.openFile(await tab.sgfOf(id))).ids, [id]);
  const opened = await tab.link.open({ save: FullGame.read(gameOf("Ann"))[0].save() });
  assert.equal(opened.id, id);
  assert.equal((await tab.rows()).length, 1);
});

test("a file opens whole beside a copy that has lost its moves, and only once", async () => {
  const tab = new Tab();
  const [id] = (await tab.openFile(gameOf("Ann"))).ids;
  const game = await tab.link.open({ id });
  await game.browse({ kind: "way", way: "2" });
  await game.edit({ kind: "remove" });
  await tab.settle();
  const [whole] = (await tab.openFile(gameOf("Ann"))).ids;
  assert.match(await tab.sgfOf(whole), /B\[jj]/);
  assert.doesNotMatch(await tab.sgfOf(id), /W\[ii]/);
  assert.deepEqual((await tab.openFile(gameOf("Ann"))).ids, [whole]);
});

test("one position that is set up twice gives two games", async () => {
  const tab = new Tab();
  const save = FullGame.read("(;AB[aa])")[0].save();
  assert.notEqual(await tab.ask("keep", save), await tab.ask("keep", save));
  assert.equal((await tab.rows()).length, 2);
});

test("the same moves under two stated rules are two games", async () => {
  const file = "(;SZ[15]RU[renju];B[hh])(;SZ[15]RU[standard];B[hh])";
  assert.equal((await new Tab().openFile(file)).added, 2);
});

test("reading a file again with another rule replaces all but what she has edited", async () => {
  const tab = new Tab();
  const first = await tab.openFile(many(3));
  await annotate(tab, first.ids[0], 1, "note");
  await tab.openFile(many(3), { options: { rule: "renju" }, replaces: first });
  const rows = await tab.rows({ sort: "name" });
  assert.deepEqual(
    rows.map(({ rule }) => rule),
    ["freestyle", "renju", "renju"],
  );
  assert.match(await tab.sgfOf(rows[0].id), /C\[note]/);
});

test("going back to a game after any number of others edits the latest revision", async () => {
  const tab = new Tab();
  const { ids } = await tab.openFile(many(14));
  await annotate(tab, ids[0], 1, "before");
  for (const id of ids.slice(1)) await annotate(tab, id, 1, "other");
  await annotate(tab, ids[0], 2, "after");
  assert.equal((await tab.rows()).length, 14);
  assert.match(await tab.sgfOf(ids[0]), /C\[before].*C\[after]/s);
});

test("two screens of a tab share one live copy", async () => {
  const tab = new Tab();
  const [id] = (await tab.openFile(gameOf("Ann"))).ids;
  const one = await tab.link.open({ id });
  const two = await tab.link.open({ save: FullGame.read(gameOf("Ann"))[0].save() });
  await (await comment(one, 1, "one")).answered;
  await (await comment(two, 2, "two")).answered;
  await (await comment(one, 3, "three")).answered;
  const texts = await textOfAll(tab);
  assert.equal(texts.length, 1);
  assert.match(texts[0], /one.*two.*three/s);
});

test("comments made in two tabs are both kept, and she is told once", async () => {
  const [one, two] = [new Tab(), new Tab()];
  const [id] = (await one.openFile(gameOf("Ann"))).ids;
  const [first, second] = [await one.link.open({ id }), await two.link.open({ id })];
  await (await comment(first, 1, "in one")).answered;
  await one.settle();
  for (const move of [2, 3]) {
    await (await comment(second, move, "in two")).answered;
    await two.settle();
  }
  assert.deepEqual([one.forks, two.forks, first.id === id, second.id === id], [0, 1, true, false]);
  assert.match(await one.sgfOf(id), /in one/);
  assert.match(await one.sgfOf(second.id), /in two.*in two/s);
  assert.equal((await one.rows()).length, 2);
});

test("playing on from a stale copy erases no move of another tab", () => {
  const one = new Tab();
  one.play(at("h8"));
  const two = new Tab();
  two.play(...points("a1 b2"));
  one.play(at("o15"));
  const lists = one.desk.list().map(({ save }) => FullGame.load(save).write("moves").trim());
  assert.deepEqual(lists.sort(), ["h8 a1 b2", "h8 o15"]);
});

function openLink(tab, moves) {
  const game = new Game();
  for (const { x, y } of points(moves)) game.click(x, y);
  const session = new Session(game, { opponent: { kind: "human" } });
  tab.place = tab.playing.begin(session.view(), { save: session.save() });
  tab.playing.tidy(tab.place.played.id);
}

test("no number of links evicts her own game, and one link takes one place", () => {
  const tab = new Tab();
  tab.play(at("h8"));
  const { id } = tab.place.played;
  for (let count = 0; count < 12; count++) openLink(tab, "a1 b2");
  assert.equal(tab.desk.list().length, 2);
  for (let row = 1; row <= 15; row++) openLink(tab, `c${row}`);
  assert.ok(tab.desk.read(id));
});

test("a link between two games of a series leaves its score", () => {
  const tab = new Tab();
  const session = tab.play(...WIN);
  assert.equal(session.apply(session.view().actor, "play-again", 0), undefined);
  tab.place = tab.playing.begin(session.view(), { save: session.save() });
  const { id } = tab.place.played;
  openLink(tab, "a1 b2");
  const { first, second } = viewOf(tab.desk.read(id)).score;
  assert.equal(first + second, 1);
});

test("an edit survives a tab that closes before the worker has heard of it", async () => {
  const tab = new Tab();
  const game = await tab.link.open({});
  game.edit({ kind: "point", point: at("h8") });
  game.edit({ kind: "comment", text: "typed" });
  const again = await tab.reload().link.open({ id: game.id });
  assert.equal(again.view.comment, "typed");
});

test("an undo that was shown stays undone, though no write had finished", async () => {
  const tab = new Tab();
  const [id] = (await tab.openFile(gameOf("Ann"))).ids;
  const game = await tab.link.open({ id });
  await (await comment(game, 1, "regretted")).answered;
  await tab.settle();
  tab.database.fault = "hang";
  await game.edit({ kind: "undo" });
  const texts = await textOfAll(tab.reload());
  assert.deepEqual(
    texts.map((text) => text.includes("regretted")),
    [false],
  );
});

test("a finished game reaches My games, though the tab reloads and plays again at once", async () => {
  let tab = new Tab();
  tab.play(...WIN);
  tab = tab.reload();
  tab.newGame();
  assert.deepEqual(
    (await tab.rows()).map(({ result }) => result),
    ["black"],
  );
  tab.newGame();
  assert.equal(tab.desk.list().length, 1);
});

test("a game goes from Play to Study and back as one game", async () => {
  const tab = new Tab();
  tab.play(...WIN.slice(0, 2));
  const { id } = tab.place.played;
  (await tab.link.open({ id })).close();
  assert.equal((await tab.rows()).length, 0, "Browsing keeps nothing.");
  await annotate(tab, id, 1, "early");
  tab.play(...WIN.slice(2));
  await annotate(tab, id, 9, "late");
  const rows = await tab.rows();
  assert.deepEqual(
    rows.map((row) => [row.id, row.result, row.hasNotes]),
    [[id, "black", true]],
  );
  assert.match(await tab.sgfOf(id), /early.*late/s);
});

test("an import that a reload interrupts is finished at the next start", async () => {
  const tab = new Tab();
  // Three batches go into the inbox, and one is filed.
  Object.assign(tab.database, { fault: "hang", grace: 4 });
  tab.openFile(many(1100));
  while (tab.database.grace >= 0) await tick();
  const next = tab.reload();
  assert.equal((await next.rows()).length, 500);
  await next.ask("catchUp");
  const { counts, collections } = await next.ask("places");
  assert.deepEqual([counts[collections[0].id], counts.games], [1100, 0]);
});

test("full storage is said for as long as it lasts, and nothing is called kept", async () => {
  const tab = new Tab();
  tab.database.fault = "fail";
  const kept = await tab.openFile(many(44));
  assert.deepEqual([kept.added, kept.unkept], [0, 44]);
  await annotate(tab, kept.ids[3], 1, "all the same");
  await tab.settle();
  assert.ok(tab.link.isFailing);
  const rescued = await new Blob(await tab.link.rescue()).text();
  assert.equal(rescued.match(/^{"game"/gm).length, 45);

  tab.database.fault = undefined;
  await tab.settle();
  assert.ok(!tab.link.isFailing && !tab.link.isBehind);
  assert.equal((await tab.rows()).length, 44);
  assert.match(await tab.sgfOf(kept.ids[3]), /all the same/);
});

test("a database that the browser closes or clears is opened again", async () => {
  const tab = new Tab();
  const { ids } = await tab.openFile(many(2));
  const game = await tab.link.open({ id: ids[0] });
  await tab.rows();
  forceCloseDatabase(unwrap(await tab.database.opening));
  await (await comment(game, 1, "after closing")).answered;
  await tab.settle();
  assert.match(await new Tab().sgfOf(ids[0]), /after closing/);

  await deleteDB("wuziqi-library");
  await (await comment(game, 2, "after clearing")).answered;
  const texts = await textOfAll(tab);
  assert.equal(texts.length, 1);
  assert.match(texts[0], /after closing.*after clearing/s);
});

test("a worker that fails loses no edit, and the game goes on where it was", async () => {
  const tab = new Tab();
  const [id] = (await tab.openFile(gameOf("Ann"))).ids;
  const game = await tab.link.open({ id });
  const { answered } = await comment(game, 2, "in flight");
  await null;
  tab.crashWorker();
  await assert.rejects(answered, { code: "worker-failed" });
  const view = await game.browse({ kind: "step", by: 0 });
  assert.deepEqual([view.way, view.comment], ["2", "in flight"]);
});

test("a failed write of progress does not later overwrite another tab's", () => {
  const [one, two] = [0, 1].map(() => store("solved", 1, ({ list }) => ({ list })));
  const add = (name) => (value) => ({ list: [...(value?.list ?? []), name] });
  localStorage.setFull(true);
  assert.equal(one.update(add("a")), false);
  localStorage.setFull(false);
  two.update(add("b"));
  one.update(add("c"));
  assert.deepEqual(two.read().list, ["b", "a", "c"]);
});

test("newer data stays where it is, and what an older tab moved aside comes back", async () => {
  const [older, newer] = [1, 2].map((version) => store("thing", version, (data) => data));
  newer.write({ value: 7 });
  assert.deepEqual([older.read(), older.write({ value: 0 })], [undefined, false]);
  localStorage["wuziqi:set-aside:5:thing"] = localStorage["wuziqi:thing"];
  localStorage.removeItem("wuziqi:thing");
  assert.deepEqual(newer.read(), { value: 7 });

  const tab = new Tab();
  await tab.openFile(gameOf("Ann"));
  (await openDB("wuziqi-library", 2)).close();
  await assert.rejects(tab.ask("places"), { code: "newer-library" });
});

test("undoing a deleted variation does not double it", async () => {
  const tab = new Tab();
  const [id] = (await tab.openFile("(;SZ[15];B[hh](;W[ii])(;W[gg]))")).ids;
  const before = await tab.sgfOf(id);
  const game = await tab.link.open({ id });
  await game.browse({ kind: "way", way: "2-2.1" });
  await game.edit({ kind: "remove" });
  await game.edit({ kind: "point", point: at("g9") });
  await game.edit({ kind: "undo" });
  await game.edit({ kind: "undo" });
  assert.deepEqual(await textOfAll(tab.reload()), [before]);
});

test("a large game is written once, and then only its edits are", async () => {
  let tab = new Tab();
  const [id] = (await tab.openFile(`(;SZ[15]XX[${"x".repeat(99_000)}];B[hh];W[ii])`)).ids;
  const stored = (name) => tab.database.read((reading) => reading.objectStore(name).getAll());
  const bases = await stored("bases");
  let game = await tab.link.open({ id });
  await (await comment(game, 1, "kept")).answered;
  await game.browse({ kind: "end" });
  for (const text of ["a", "ab", "abc", "abcd"]) await game.edit({ kind: "comment", text });
  await tab.settle();
  tab.database.fault = "hang";
  await game.edit({ kind: "undo" });
  assert.ok(JSON.stringify(localStorage).length < 2000);

  tab = tab.reload();
  await tab.settle();
  assert.deepEqual((await tab.sgfOf(id)).match(/C\[\w+]/g), ["C[kept]"]);
  assert.deepEqual(await stored("bases"), bases);
  assert.equal((await stored("bodies"))[0].steps.length, 4);

  game = await tab.link.open({ id });
  for (let turn = 0; turn < 300; turn++) await game.edit({ kind: "mirror" });
  await tab.settle();
  tab = tab.reload();
  await tab.link.open({ id });
  assert.deepEqual((await stored("bodies"))[0].steps, []);
  assert.match(await tab.sgfOf(id), /B\[hh]C\[kept];W\[ii]/);
  await tab.library.shelf.change((change) => change.tidy(Date.now() + 31 * 86_400_000));
  assert.equal((await stored("bases")).length, 1);
  await tab.ask("bin", [id]);
  await tab.ask("erase", [id]);
  assert.deepEqual(await stored("bases"), []);
});
