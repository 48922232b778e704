import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { openDB } from "idb";
import { restoreRest, wholeBackup } from "../../../www/library/backup";
import { readPractice, recordRun } from "../../../www/library/practice";
import { keepPuzzle, readProgress, recordSolved } from "../../../www/library/puzzle-progress";
import { recordStore } from "../../../www/library/record";
import { at } from "../support.mjs";
import { comment, FullGame, newProfile, Tab, tick } from "./world.mjs";

const FILE = "(;SZ[15]PB[Ann];B[hh];W[ii])(;SZ[15]PB[Bo]C[活三];B[aa])";
const RESULT = { id: "g", at: 5, level: 2, kind: "renju", outcome: "win", helped: false, moves: 9 };
const frozen = (name) => readFileSync(`tests/unit/library/frozen/${name}`, "utf8");

const backUp = async (tab) => wholeBackup(tab.desk, await tab.ask("backUp"));

async function restore(tab, file) {
  const outcome = restoreRest(tab.desk, await tab.ask("restore", new Blob([file])));
  const { added, updated, known, unreadable, unkept } = outcome;
  return [added, updated, known, unreadable, unkept];
}

async function annotate(tab, id, text) {
  const game = await tab.link.open({ id });
  await (await comment(game, 1, text)).answered;
  game.close();
  await tab.settle();
}

beforeEach(newProfile);

test("a backup holds everything, and restoring it twice doubles nothing", async () => {
  let tab = new Tab();
  const { ids } = await tab.openFile(FILE, { name: "club.sgf" });
  await annotate(tab, ids[0], "note");
  await tab.ask("bin", [ids[1]]);
  tab.play(at("h8"));
  recordSolved("one");
  keepPuzzle({ link: "g1.x", goal: "win" });
  recordRun(7);
  recordStore.write({ results: [RESULT] });
  localStorage["wuziqi:settings-2"] = '{"version":1,"look":"paper"}';
  const [file, rows, places] = [await backUp(tab), await tab.rows(), await tab.ask("places")];

  newProfile();
  tab = new Tab();
  recordSolved("two");
  assert.deepEqual(await restore(tab, file), [3, 0, 0, 0, 0]);
  assert.deepEqual(await restore(tab, file), [0, 0, 3, 0, 0]);
  assert.deepEqual([await tab.rows(), await tab.ask("places")], [rows, places]);
  assert.equal(tab.desk.list().length, 2);
  const { solved, own } = readProgress();
  assert.deepEqual([solved, own.length, readPractice().bestRun], [["two", "one"], 1, 7]);
  assert.deepEqual(recordStore.read().results, [RESULT]);
  assert.match(localStorage["wuziqi:settings-2"], /paper/);
});

test("restoring keeps her later notes, takes the backup's, and keeps both where they differ", async () => {
  const one = new Tab();
  const { ids } = await one.openFile(`${FILE}(;SZ[15]PB[Cy];B[bb])`);
  for (const id of ids.slice(1)) await annotate(one, id, "theirs");
  const file = await backUp(one);
  newProfile();
  const two = new Tab();
  const { collection } = await two.openFile(`${FILE}(;SZ[15]PB[Cy];B[bb])`);
  await two.ask("nameCollection", "Renamed", collection);
  for (const id of ids.slice(0, 2)) await annotate(two, id, "mine");
  assert.deepEqual(await restore(two, file), [1, 1, 1, 0, 0]);
  assert.deepEqual(await restore(two, file), [0, 0, 3, 0, 0]);
  const texts = await Promise.all((await two.rows()).map(({ id }) => two.sgfOf(id)));
  const notes = texts.map((text) =>
    text
      .match(/PB\[(\w+)].*C\[(mine|theirs)/s)
      .slice(1)
      .join(" "),
  );
  assert.deepEqual(notes.sort(), ["Ann mine", "Bo mine", "Bo theirs", "Cy theirs"]);
  assert.equal((await two.ask("places")).collections[0].name, "Renamed");
});

test("a damaged line costs only itself, and full storage is not called restored", async () => {
  const one = new Tab();
  await one.openFile(FILE);
  const text = await (await backUp(one)).text();
  const bad = [
    '{"game":null}',
    '{"game":{"id":7}}',
    "[1",
    '{"part":"puzzles","value":{}}',
    '{"played":1}',
  ];
  const file = `${text.replace(/"save":"s2\../, '"save":"s2.')}${bad.join("\n")}`;
  newProfile();
  const two = new Tab();
  two.database.fault = "fail";
  assert.deepEqual(await restore(two, file), [0, 0, 0, 6, 1]);
  two.database.fault = undefined;
  assert.deepEqual(await restore(two, file), [1, 0, 0, 6, 0]);
  await assert.rejects(restore(two, "h8 i9"), { code: "not-a-backup" });
  await assert.rejects(restore(two, text.replace('"version":1', '"version":2')), {
    code: "newer-backup",
  });
});

test("the first release's export imports, though one game of it cannot be read", async () => {
  const exported = (rest) => `(;GM[4]FF[4]CA[UTF-8]${rest})\n`;
  const long = `SZ[15]PB[Long]C[${"三".repeat(70_000)}];B[hh]`;
  const file = [long, "SZ[99];B[hh]", "SZ[15]PB[Bo];B[aa]"].map(exported).join("");
  const tab = new Tab();
  assert.deepEqual(await restore(tab, file), [2, 0, 0, 1, 0]);
  assert.deepEqual(await restore(tab, file), [0, 0, 2, 1, 0]);
  const [{ id }] = await tab.rows({ search: "long" });
  assert.ok((await tab.sgfOf(id)).includes(`C[${"三".repeat(70_000)}]`));
});

test("a file or a backup mends a damaged save or row", async () => {
  const tab = new Tab();
  const { ids } = await tab.openFile(FILE);
  await annotate(tab, ids[1], "kept");
  const file = await backUp(tab);
  for (const bringIn of [() => tab.openFile(FILE), () => restore(tab, file)]) {
    await tab.library.shelf.change(async ({ writing, ids: changed }) => {
      await writing.objectStore("bodies").put("s2.cut", ids[0]);
      await writing.objectStore("rows").put({ id: ids[1] });
      changed.add(ids[1]);
    });
    const next = new Tab();
    await assert.rejects(next.link.open({ id: ids[0] }), { code: "damaged-save" });
    assert.equal((await next.rows()).length, 2);
    await bringIn();
    assert.deepEqual(
      (await next.rows({ sort: "name" })).map(({ black }) => black),
      ["Ann", "Bo"],
    );
    assert.match((await next.sgfOf(ids[0])) + (await next.sgfOf(ids[1])), /W\[ii].*kept/s);
  }
});

async function oldLibrary() {
  const old = await openDB("wuziqi-games", 1, {
    upgrade(database) {
      database.createObjectStore("entries", { keyPath: "id", autoIncrement: true });
      database.createObjectStore("saves");
    },
  });
  return (id, sgf) =>
    Promise.all([
      old.put("entries", { id, hash: sgf }),
      old.put("saves", sgf ? FullGame.read(sgf)[0].save() : "s1.cut", id),
    ]);
}

test("an interrupted migration resumes, and later writes of the first release follow", async () => {
  await new Tab().ask("catchUp");
  assert.deepEqual(
    (await indexedDB.databases()).map(({ name }) => name),
    ["wuziqi-library"],
  );
  const write = await oldLibrary();
  for (let id = 1; id <= 450; id++) await write(id, `(;PB[p${id}.];B[hh])`);
  await write(451, "");
  let tab = new Tab();
  Object.assign(tab.database, { fault: "hang", grace: 1 });
  tab.ask("catchUp");
  while (tab.database.grace >= 0) await tick();
  tab = tab.reload();
  assert.equal((await tab.rows()).length, 200);
  await tab.ask("catchUp");
  assert.equal((await tab.rows()).length, 450);

  const idOf = async (search) => (await tab.rows({ search }))[0].id;
  await annotate(tab, await idOf("p2."), "new tab");
  await tab.ask("bin", [await idOf("p3.")]);
  for (const id of [1, 2]) await write(id, `(;PB[p${id}.];B[hh]C[old tab])`);
  await tab.ask("catchUp");
  const noted = await tab.rows({ notes: true, sort: "name" });
  assert.deepEqual(
    noted.map(({ black }) => black),
    ["p1.", "p2.", "p2."],
  );
  assert.equal((await tab.rows()).length, 450);
});

// The frozen files are never changed: what they hold must open for ever.
test("a backup of version 1 restores", async () => {
  const tab = new Tab();
  assert.deepEqual(await restore(tab, frozen("backup-1.jsonl")), [4, 0, 0, 0, 0]);
  const [{ id }] = await tab.rows({ search: "ann" });
  assert.match(await tab.sgfOf(id), /C\[stored]/);
  assert.deepEqual(readProgress().solved, ["one"]);
});

test("a frozen desk, journal and database open", async () => {
  const { storage, stores } = JSON.parse(frozen("profile-2.json"));
  await new Tab().database.write(async (writing) => {
    for (const [name, records] of Object.entries(stores)) {
      const into = writing.objectStore(name);
      for (const [key, value] of records) await into.put(value, into.keyPath ? undefined : key);
    }
  });
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  Object.assign(localStorage, storage);
  const tab = new Tab();
  assert.equal(tab.play().game().status().moves, 1);
  await tab.ask("catchUp");
  const texts = await Promise.all(
    (await tab.rows({ sort: "name" })).map(({ id }) => tab.sgfOf(id)),
  );
  const notes = texts.map((text) => text.match(/\bC\[[a-z ]+]/g)?.join(""));
  assert.deepEqual(notes, ["C[stored]C[journalled]", undefined, "C[a step]", undefined]);
});
