// Games on their way between Play, Study, files and the lists.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FullGame, Profile, Session, twoPlayers } from "./browser.mjs";

const WIN = "a1 h8 a2 h9 a3 h10 a4 h11 a5";
const ANN = "(;SZ[15]PB[Ann];B[hh];W[ii];B[gh])";
const CLUB = `${ANN}(;SZ[15]PB[Bo]RE[W+R]DT[2020-01-01];B[aa])(;SZ[15]PB[Éva];B[bb]C[hm])`;
const LARGE = `(;SZ[15]GN[Book]XX[${"x".repeat(40_000)}];B[hh];W[ii];B[jj])`;
const DAY_MS = 86_400_000;
const saveOf = (sgf) => FullGame.read(sgf)[0].save();
const point = (x, y) => ({ kind: "point", point: { x, y } });
const blacks = async (tab, query) => (await tab.rows(query)).map(({ black }) => black);
const newTab = () => new Profile().open();

test("games from one opening each have their own id and result", async () => {
  const tab = await newTab();
  const computer = { kind: "computer", you: "first", level: 1 };
  for (const isWon of [true, true, false, true]) {
    tab.keeping.begin(twoPlayers("h8 h9", {}, computer));
    tab.play(isWon ? "a1 o1 a2 o3 a3 o5 a4 o7 a5" : "a1 o1 a3 o2 a5 o3 a7 o4 a9 o5");
  }
  const outcomes = tab.thing("record").value.results.map(({ outcome }) => outcome);
  assert.deepEqual(outcomes, ["win", "win", "loss", "win"]);
  const rows = await tab.rows();
  assert.deepEqual(rows.map(({ result }) => result).sort(), ["black", "black", "black", "white"]);
  assert.ok(rows.every(({ id }) => !id.includes("~")));
});

test("a link that is opened twice is one game, finished or not", async () => {
  const tab = await newTab();
  for (const moves of ["h8 i9", WIN, "h8 i9", WIN]) tab.keeping.begin(twoPlayers(moves));
  assert.equal(tab.keeping.inProgress().length, 1);
  assert.equal((await tab.rows()).length, 1);
  assert.equal((await (await tab.reload()).rows()).length, 1);
});

test("a second tab follows the moves, and only moves made at once give two versions", async () => {
  const one = await newTab();
  one.play("h8");
  await one.profile.settle();
  const two = await one.profile.open();
  two.play("i9");
  await one.profile.settle();
  assert.equal(one.match.game.moves(), "h8 i9");
  one.play("a1");
  two.play("b2 c3");
  await one.profile.settle();
  assert.deepEqual([one.notices, two.notices], [[], ["bothKept"]]);
  const [first, second] = [await one.reload(), await two.reload()];
  assert.equal(first.match.game.moves(), "h8 i9 a1");
  assert.equal(second.match.game.moves(), "h8 i9 b2 c3");
  assert.equal(first.keeping.inProgress().length, 2);
});

test("a second tab leaves the computer's reply to the first, until it has the focus", async () => {
  const one = await newTab();
  one.keeping.begin(twoPlayers("", {}, { kind: "computer", you: "first", level: 1 }));
  await one.profile.settle();
  const two = await one.profile.open();
  for (const [move, shown] of [
    ["h8", ""],
    ["i9", "h8 i9"],
    ["a1", "h8 i9"],
  ]) {
    one.play(move);
    await one.profile.settle();
    assert.equal(two.match.game.moves(), shown);
  }
  two.fire("focus");
  assert.equal(two.match.game.moves(), "h8 i9 a1");
});

test("a game goes from Play to Study and back as one game", async () => {
  const tab = await newTab();
  tab.play("h8 i9");
  const id = tab.keeping.gameId();
  await tab.comment(id, 1, "note");
  tab.play("j10");
  await tab.comment(id, 3, "later");
  assert.match(await tab.sgfOf(id), /PB\[You].*C\[note].*C\[later]/s);
  assert.deepEqual([(await tab.rows()).length, tab.notices], [1, []]);
});

test("a note on a played game does not fix its names, which a swap may change", async () => {
  const tab = await newTab();
  tab.play("h8 i9");
  await tab.comment(tab.keeping.gameId(), 1, "note");
  await tab.profile.settle();
  const { black, white } = FullGame.load(tab.match.session.save()).summary();
  assert.match(FullGame.load(tab.match.session.save()).write("sgf"), /C\[note]/);
  assert.deepEqual([black, white], ["", ""]);
});

test("names are found without their strokes, and dates sort however they are written", async () => {
  const tab = await newTab();
  const games = [
    ["Đặng", "31.12.1999"],
    ["Łukasz", "2020-2-05"],
    ["Işık", "2020-10-05"],
  ];
  await tab.openFile(games.map(([name, date]) => `(;PB[${name}]PW[Bo]DT[${date}];B[hh])`).join(""));
  const found = ["dang", "lukasz – bo", "ISIK"].map((search) => blacks(tab, { search }));
  assert.deepEqual(await Promise.all(found), [["Đặng"], ["Łukasz"], ["Işık"]]);
  assert.deepEqual(await blacks(tab, { sort: "newest" }), ["Işık", "Łukasz", "Đặng"]);
  assert.equal(
    (await blacks(tab, { search: "no result", words: { none: "No result" } })).length,
    3,
  );
});

test("removing a round from those in progress bins only what is not in My games", async () => {
  const tab = await newTab();
  const round = (round, you) => ({ kind: "live", series: "s", round, you });
  tab.keeping.begin(twoPlayers(WIN, {}, round(1, "first")));
  tab.keeping.begin(twoPlayers(WIN, {}, round(2, null)));
  tab.keeping.begin(twoPlayers("h8"));
  const unfinished = tab.keeping.currentId();
  tab.keeping.begin(twoPlayers());
  const ids = async (folder) => (await tab.rows({ folder })).map(({ id }) => id);
  tab.keeping.discard("s.1");
  tab.keeping.discard(unfinished);
  assert.deepEqual([await ids("all"), await ids("bin")], [["s.1"], [unfinished]]);

  await tab.ask("bringBack", [unfinished]);
  await tab.profile.settle();
  assert.deepEqual(
    tab.keeping
      .inProgress()
      .map(({ id }) => id)
      .sort(),
    ["s.2", unfinished].sort(),
  );
  assert.deepEqual(await ids("all"), ["s.1"]);
});

for (const [size, sgf] of Object.entries({ small: ANN, large: LARGE })) {
  test(`two tabs follow each other's edits of a ${size} game, and keep both if they cross`, async () => {
    const one = await newTab();
    const two = await one.profile.open();
    const [id] = (await one.openFile(sgf)).ids;
    const [mine, theirs] = [await one.openGame({ id }), await two.openGame({ id })];
    for (const [writer, reader, text] of [
      [mine, theirs, "one"],
      [theirs, mine, "one two"],
    ]) {
      await writer.edit({ kind: "comment", text });
      await one.profile.settle();
      assert.equal(reader.view.value.comment, text);
    }
    assert.equal((await one.rows()).length, 1);

    await Promise.all([mine.edit(point(0, 0)), theirs.edit(point(1, 1)), theirs.edit(point(2, 2))]);
    await one.profile.settle();
    assert.deepEqual([...one.notices, ...two.notices], ["bothKept"]);
    assert.match(await one.sgfOf(mine.id), /one two]\s*;W\[aa]\)/);
    assert.match(await one.sgfOf(theirs.id), /one two]\s*;W\[bb]\s*;B\[cc]\)/);
  });
}

test("an edit of a large game costs no more than itself, however the game was made", async () => {
  let tab = await newTab();
  const game = await tab.openGame({});
  const comment = `C[${"x".repeat(40_000)}]`;
  await game.edit({ kind: "merge", save: saveOf(`(;SZ[15];B[hh];W[ii]${comment})`) });
  tab.profile.offered = 0;
  for (let length = 1; length < 20; length++) {
    await game.edit({ kind: "comment", text: "y".repeat(length) });
  }
  assert.ok(tab.profile.offered < 20_000, `${tab.profile.offered}`);
  // The worker never hears of the last letter.
  game.edit({ kind: "comment", text: "y".repeat(20) });
  tab = await tab.reload();
  assert.equal((await tab.openGame({ id: game.id })).view.value.comment, "y".repeat(20));
  assert.ok((await tab.sgfOf(game.id)).includes(comment));
});

test("many patches are folded into the save, and a damaged one is not skipped", async () => {
  let tab = await newTab();
  const [id] = (await tab.openFile(LARGE)).ids;
  const edits = Array.from({ length: 501 }, (_, n) => ({ kind: "comment", text: `n${n}` }));
  await tab.edit(id, 1, ...edits);
  tab = await tab.reload();
  await tab.comment(id, 2, "after");
  assert.equal(await tab.profile.inStore("patches", (store) => store.count()), 1);
  assert.match(await tab.sgfOf(id), /C\[n500].*C\[after]/s);

  await tab.profile.inStore("patches", (store) => store.put({ patch: "p1.cut" }, [id, 0]));
  await assert.rejects((await tab.reload()).openGame({ id }), { code: "damaged-save" });
});

test("undo outlasts the screen, and a worker that fails loses no edit", async () => {
  const tab = await newTab();
  const [id] = (await tab.openFile(ANN)).ids;
  await tab.edit(id, 2, { kind: "remove" });
  await tab.edit(id, 0, { kind: "undo" });
  const game = await tab.openGame({ id });
  assert.equal(await tab.openGame({ id }), game);
  await game.edit({ kind: "comment", text: "before" });
  tab.runningWorker.onerror({ preventDefault() {}, message: "crash" });
  await game.edit(point(0, 0));
  assert.match(await tab.sgfOf(id), /W\[ii]C\[before]\s*\(;B\[gh]\)\s*\(;B\[aa]\)/);
});

test("variations do not turn a game into a library; saying so does", async () => {
  const tab = await newTab();
  const [id] = (await tab.openFile("h8 i9")).ids;
  const line = (x) => ({ kind: "line", moves: [0, 2, 4, 6, 8].map((y) => ({ x, y })) });
  const game = await tab.edit(id, 1, ...[0, 1, 2, 3].map(line));
  assert.equal(game.view.value.row.isLibrary, false);
  assert.equal((await tab.rows({ folder: "games" })).length, 1);
  await game.setLibrary(true);
  assert.equal((await tab.rows({ folder: "libraries" })).length, 1);
});

test("a file finds its notes under any name, or else points to them", async () => {
  const tab = await newTab();
  const [id] = (await tab.openFile("h8 i9 j8", "one.txt")).ids;
  await tab.comment(id, 1, "note");
  assert.deepEqual((await tab.openFile("h8 i9 j8", "two.txt")).ids, [id]);
  assert.deepEqual((await tab.openFile(await tab.sgfOf(id))).ids, [id]);
  assert.equal((await tab.openGame({ save: saveOf("h8 i9 j8") })).id, id);

  await tab.edit(id, 1, { kind: "mirror" });
  for (const known of [0, 1]) {
    const again = await tab.openFile("h8 i9 j8", "one.txt");
    assert.deepEqual([again.known, again.shown[0].original], [known, id]);
  }
  assert.equal((await tab.rows()).length, 2);
});

test("two stated rules, or two set-ups of one position, are two games", async () => {
  const tab = await newTab();
  for (const rule of ["Renju", "Standard", "Renju"])
    await tab.openFile(`(;SZ[15]RU[${rule}];B[hh])`);
  for (const _ of [1, 2]) await tab.keepGame(saveOf("(;SZ[15]AB[aa])"));
  assert.equal((await tab.rows()).length, 4);
});

test("reading a file again replaces all but what was edited, and a rule can be confirmed", async () => {
  const tab = await newTab();
  const { ticket, ids } = await tab.openFile(CLUB);
  await tab.comment(ids[0], 1, "note");
  await tab.openFile(CLUB, "games.sgf", { options: { rule: "renju" }, replaces: ticket });
  assert.deepEqual(
    (await tab.rows()).map(({ rule }) => rule),
    ["freestyle", "renju", "renju"],
  );
  assert.equal((await tab.ask("folders")).collections.length, 1);

  assert.deepEqual((await tab.rows())[0].assumed, ["rule"]);
  await tab.edit(ids[0], 0, { kind: "rule", rule: "freestyle" });
  assert.deepEqual((await tab.rows())[0].assumed, []);
});

test("many files are read in one call, and a bad one costs only itself", async () => {
  const tab = await newTab();
  const texts = [...Array.from({ length: 40 }, (_, n) => `(;PB[p${n}];B[hh])`), "", ANN, ANN];
  const requests = texts.map((text) => ({ record: new File([text], "a.sgf"), options: {} }));
  const results = await tab.ask("readFiles", requests);
  assert.deepEqual(
    results.slice(39).map(({ known, error }) => known ?? error.code),
    [0, "empty-record", 0, 1],
  );
  assert.equal((await tab.rows()).length, 41);
});

test("games are sorted, filtered and searched, and a list follows another tab", async () => {
  const tab = await newTab();
  const { ids, collection } = await tab.openFile(CLUB, "club.sgf");
  assert.deepEqual(await blacks(tab, { folder: collection, sort: "file" }), ["Ann", "Bo", "Éva"]);
  assert.deepEqual(await blacks(tab, { sort: "oldest" }), ["Bo", "Ann", "Éva"]);
  assert.deepEqual(await blacks(tab, { search: "EVA 15x15" }), ["Éva"]);
  assert.deepEqual(await blacks(tab, { search: "weiss", words: { white: "Weiss" } }), ["Bo"]);
  assert.deepEqual(await blacks(tab, { notes: true, result: "none" }), ["Éva"]);

  const other = await tab.profile.open();
  await other.ask("move", [ids[0]]);
  await other.ask("bin", ids.slice(1));
  await other.ask("erase", [ids[0], ids[1]]);
  await tab.profile.settle();
  assert.deepEqual((await tab.ask("folders")).counts, { games: 1, libraries: 0, bin: 1, all: 1 });
});

const WAYS_BACK = {
  "the Bin": (tab, ids) => tab.ask("bringBack", ids),
  "its file": (tab) => tab.openFile(CLUB, "club.sgf"),
  "a backup": (tab, _, backup) => tab.restore(backup).result,
};
for (const [way, bringBack] of Object.entries(WAYS_BACK)) {
  test(`a deleted collection comes back whole from ${way}`, async () => {
    const tab = await newTab();
    const { collection } = await tab.openFile(CLUB, "club.sgf");
    await tab.ask("nameCollection", "Club", collection);
    const backup = await tab.backUp().result;
    const ids = await tab.ask("removeCollection", collection);
    assert.deepEqual((await tab.ask("folders")).collections, []);
    await bringBack(tab, ids, backup);
    const { collections, counts } = await tab.ask("folders");
    assert.deepEqual([collections.map(({ name }) => name), counts[collection]], [["Club"], 3]);
    assert.equal(counts.all, 3);
  });
}

test("a deleted game waits thirty days", async (context) => {
  let tab = await newTab();
  await tab.ask("bin", (await tab.openFile(ANN)).ids);
  const start = Date.now();
  for (const [days, count] of [
    [29, 1],
    [31, 0],
  ]) {
    context.mock.method(Date, "now", () => start + days * DAY_MS);
    tab = await tab.reload();
    assert.equal((await tab.rows({ folder: "bin" })).length, count);
  }
});

test("full storage is said for as long as it lasts, and nothing is called kept", async () => {
  const tab = await newTab();
  const set = tab.thing("lesson-set");
  Object.assign(tab.profile.isFull, { local: true, database: true });
  assert.equal(await set.set({ title: "Mine", items: [] }), false);
  tab.play("h8");
  const { ids, unkept } = await tab.openFile(ANN);
  await tab.comment(ids[0], 1, "note");
  assert.deepEqual([unkept, tab.isNotSaving.value, tab.isAtRisk()], [1, true, true]);

  const elsewhere = await newTab();
  await elsewhere.restore(await tab.rescue()).result;
  Object.assign(tab.profile.isFull, { local: false, database: false });
  await tab.flush();
  assert.deepEqual([tab.isNotSaving.value, tab.isAtRisk()], [false, false]);
  for (const each of [await elsewhere.reload(), await tab.reload()]) {
    assert.equal(each.thing("lesson-set").value.title, "Mine");
    assert.match(await each.sgfOf(ids[0]), /C\[note]/);
    assert.ok(each.keeping.inProgress().some(({ session }) => session.game().moves() === "h8"));
  }
});

test("a link between two games of a series leaves its score", async () => {
  const tab = await newTab();
  const score = { first: 2, second: 1, draws: 0 };
  tab.keeping.begin(new Session(twoPlayers().game(), { opponent: { kind: "human" }, score }));
  const before = tab.keeping.bookmark();
  for (const column of "abcdefghijkl") tab.keeping.begin(twoPlayers(`${column}1`));
  const again = await tab.reload();
  assert.ok(again.keeping.resume(before.id));
  assert.deepEqual(again.match.view.score, score);
});
