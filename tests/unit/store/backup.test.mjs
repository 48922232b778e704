// Backups, and imports and restores that are cut short.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frozen, Profile, tick } from "./browser.mjs";

const FILE = "(;SZ[15]PB[Ann];B[hh];W[ii])(;SZ[15]PB[Bo]C[活三];B[aa])";
const MANY = Array.from({ length: 520 }, (_, n) => `(;SZ[15]PB[p${n}];B[hh])`).join("");
const newTab = () => new Profile().open();

async function restore(tab, file) {
  const { added, updated, known, unreadable, unkept } = await tab.restore(new Blob([file])).result;
  return [added, updated, known, unreadable, unkept];
}

/** Closes the tab after so many of its writes, and starts again. */
async function cut(tab, writes, work) {
  await tab.profile.settle();
  tab.writesLeft = writes;
  await Promise.race([work(), tab.closed]);
  assert.equal(tab.isOpen, false);
  const again = await tab.profile.open();
  await again.leftovers.done;
  return again;
}

test("a backup brings back what the stored copy lacks, and loses nothing that it has", async () => {
  const tab = await newTab();
  const [id] = (await tab.openFile(FILE)).ids;
  await tab.comment(id, 2, "note");
  const backup = await tab.backUp().result;
  await tab.comment(id, 2, "note, and more");
  assert.deepEqual(await restore(tab, backup), [0, 0, 2, 0, 0]);

  await tab.edit(id, 2, { kind: "remove" });
  assert.deepEqual(await restore(tab, backup), [0, 1, 1, 0, 0]);
  assert.match(await tab.sgfOf(id), /W\[ii]C\[note]/);

  await tab.comment(id, 2, "other");
  assert.deepEqual(await restore(tab, backup), [1, 0, 1, 0, 0]);
  assert.deepEqual(await restore(tab, backup), [0, 0, 2, 0, 0]);
  const texts = await Promise.all(
    (await tab.rows({ search: "ann" })).map(({ id }) => tab.sgfOf(id)),
  );
  assert.deepEqual(texts.map((text) => /\bC\[(\w+)]/.exec(text)[1]).sort(), ["note", "other"]);
});

test("a file that two devices have opened is not doubled by a backup", async () => {
  const [home, club] = [await newTab(), await newTab()];
  await home.comment((await home.openFile(FILE)).ids[0], 1, "note");
  const [id] = (await club.openFile(FILE)).ids;
  assert.deepEqual(await restore(club, await home.backUp().result), [0, 1, 1, 0, 0]);
  assert.match(await club.sgfOf(id), /C\[note]/);
});

test("a backup brings a corrected rule, and never takes one back", async () => {
  const [home, club] = [await newTab(), await newTab()];
  const [[atHome], [atClub]] = [(await home.openFile(FILE)).ids, (await club.openFile(FILE)).ids];
  await club.edit(atClub, 0, { kind: "rule", rule: "renju" });
  const rules = async (tab) => (await tab.rows({ search: "ann" })).map(({ rule }) => rule).sort();
  const third = await newTab();
  await third.openFile(FILE);
  await restore(third, await club.backUp().result);
  assert.deepEqual(await rules(third), ["renju"]);
  await home.comment(atHome, 1, "note");
  await restore(club, await home.backUp().result);
  assert.deepEqual(await rules(club), ["freestyle", "renju"]);
});

test("backups that go to and fro leave each version once", async () => {
  const [home, club] = [await newTab(), await newTab()];
  const [id] = (await home.openFile(FILE)).ids;
  await club.openFile(FILE);
  await home.edit(id, 0, { kind: "info", values: [["PB", "Cy"]] });
  for (const [from, to] of [
    [home, club],
    [club, home],
    [home, club],
    [club, home],
  ]) {
    await restore(to, await from.backUp().result);
  }
  for (const tab of [home, club]) assert.equal((await tab.rows()).length, 3);
});

test("a game in no collection joins the one that it has in a backup", async () => {
  const [home, club] = [await newTab(), await newTab()];
  await home.openFile(FILE, "club.sgf");
  await club.openFile(FILE.slice(0, FILE.indexOf(")") + 1));
  assert.deepEqual(await restore(club, await home.backUp().result), [1, 1, 0, 0, 0]);
  const { collections, counts } = await club.ask("folders");
  assert.equal(counts[collections[0].id], 2);
});

test("a damaged line costs only itself, and full storage is not called restored", async () => {
  const source = await newTab();
  await source.openFile(FILE);
  source.thing("live-settings").set({ name: "Ann", sound: false });
  const text = await (await source.backUp().result).text();
  const damaged = `${text.replace(/"s2\./, '"s2.x')}{"game":{"id":5}}\nnot JSON\n{"part":"record","value":7}`;
  assert.deepEqual(await restore(await newTab(), damaged), [1, 0, 0, 4, 0]);

  const tab = await newTab();
  await assert.rejects(restore(tab, "h8"), { code: "not-a-backup" });
  await assert.rejects(restore(tab, text.replace('"version":2', '"version":3')), {
    code: "newer-backup",
  });
  Object.assign(tab.profile.isFull, { local: true, database: true });
  const { added, unkept, isPartUnkept } = await tab.restore(new Blob([text])).result;
  assert.deepEqual([added, unkept, isPartUnkept], [0, 2, true]);
});

test("a backup mends a damaged save", async () => {
  const tab = await newTab();
  const [id] = (await tab.openFile(FILE)).ids;
  const backup = await tab.backUp().result;
  await tab.profile.inStore("saves", (store) => store.put("s2.cut", id));
  assert.deepEqual(await restore(tab, backup), [0, 1, 1, 0, 0]);
  assert.match(await tab.sgfOf(id), /PB\[Ann]/);
});

test("an import and a restore that are cut short are finished at the next start", async () => {
  let source = await newTab();
  // The files are stored, and then the first batch.
  source = await cut(source, 2, () => source.openFile(MANY, "many.sgf"));
  const { collections, counts } = await source.ask("folders");
  assert.deepEqual([source.notices, counts[collections[0].id]], [["importFinished"], 520]);
  assert.equal((await source.rows({ sort: "file" })).at(-1).black, "p519");

  source.play("h8");
  source.thing("live-settings").set({ name: "Ann", sound: false });
  const backup = await source.backUp().result;
  let tab = await newTab();
  tab = await cut(tab, 4, () => tab.restore(backup).result);
  await tab.profile.settle();
  assert.deepEqual([tab.notices, (await tab.rows()).length], [["importFinished"], 520]);
  assert.deepEqual(
    [tab.thing("live-settings").value.name, tab.keeping.inProgress().length],
    ["Ann", 1],
  );
  assert.deepEqual((await tab.reload()).notices, []);
});

test("an import is still finished if the start that takes it up is cut short too", async () => {
  const first = await newTab();
  const { profile } = first;
  first.writesLeft = 2;
  await Promise.race([first.openFile(MANY, "many.sgf"), first.closed]);
  const second = await profile.open();
  const job = () => profile.inStore("imports", (store) => store.getAll());
  while ((await job())[0]?.retries !== 1) await tick();
  second.close();
  const third = await profile.open();
  await third.leftovers.done;
  assert.deepEqual([third.notices, (await third.rows()).length], [["importFinished"], 520]);
});

test("a tab that opens during an import leaves it to the tab that began it", async () => {
  const first = await newTab();
  const importing = first.openFile(MANY, "many.sgf");
  while ((await first.profile.inStore("imports", (store) => store.count())) === 0) await tick();
  const second = await first.profile.open();
  await second.leftovers.done;
  const { known } = await importing;
  assert.deepEqual([known, second.notices, (await second.rows()).length], [0, [], 520]);
});

test("a backup that an editor has saved again restores", async () => {
  const source = await newTab();
  await source.openFile("h8 i9");
  const text = await (await source.backUp().result).text();
  const tab = await newTab();
  const resaved = new Blob([`\uFEFF\r\n${text.replaceAll("\n", "\r\n")}`]);
  const { added, unreadable } = await tab.restore(resaved).result;
  assert.deepEqual([added, unreadable], [1, 0]);
});

test("a backup that is cut off between two lines says how many are missing", async () => {
  const source = await newTab();
  await source.openFile(FILE, "club.sgf");
  const lines = (await (await source.backUp().result).text()).trimEnd().split("\n");
  assert.deepEqual(await restore(await newTab(), lines.slice(0, -1).join("\n")), [1, 0, 0, 1, 0]);
  assert.deepEqual(await restore(await newTab(), lines[0].slice(0, 40)), [0, 0, 0, 1, 0]);
});

test("an import that cannot be finished says so, once", async () => {
  const tab = await newTab();
  const job = { id: "a", kind: "records", files: [{ name: "big.lib" }] };
  await tab.profile.inStore("imports", (store) => store.put(job));
  for (const notices of [["importCut"], []]) {
    const again = await tab.profile.open();
    await again.leftovers.done;
    assert.deepEqual(again.notices, notices);
  }
});

test("the first release's export imports, though one game of it cannot be read", async () => {
  const start = "(;GM[4]FF[4]CA[UTF-8]";
  const file = `${start}PB[Ann];B[hh])\n${start}SZ[99];B[aa])\n${start}PB[Bo];B[aa])`;
  const tab = await newTab();
  assert.deepEqual(await restore(tab, file), [2, 0, 0, 1, 0]);
  assert.deepEqual(await restore(tab, file), [0, 0, 2, 1, 0]);
});

test("a backup of version 1 restores", async () => {
  const tab = await newTab();
  assert.deepEqual(await restore(tab, frozen("backup-1.jsonl")), [4, 0, 0, 0, 0]);
  const [{ id }] = await tab.rows({ search: "ann" });
  assert.match(await tab.sgfOf(id), /C\[stored]/);
  assert.deepEqual(tab.thing("puzzles").value.outcomes, { one: "solved" });
  assert.equal(tab.keeping.inProgress().length, 1);
});
