import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { newProfile, Tab } from "./world.mjs";

const DAY = 86_400_000;
const FILE = `
(;SZ[15]RU[renju]PB[Zoë]PW[Bo]EV[Spring Cup]DT[2021-03-01]RE[B+];B[hh];W[hg];B[ig]C[note])
(;SZ[15]RU[standard]PB[Ann]PW[Cy]DT[2023-01-01]RE[W+];B[aa];W[bb])
(;SZ[19]PB[Mei];B[aa])`;
const library = (moves) =>
  `(;SZ[15]GN[L${moves}]${Array.from({ length: moves }, (_, n) => `(;B[${"abc"[n % 3]}${"abcdefghijklmno"[(n / 3) | 0]}])`).join("")})`;

async function filled() {
  const tab = new Tab();
  const kept = await tab.openFile(FILE, { name: "club.sgf" });
  const names = async (query) =>
    (await tab.rows(query)).map((row) => row.black || row.title).join();
  return { tab, names, ...kept };
}

beforeEach(newProfile);

test("games are sorted, filtered and searched", async () => {
  const { names } = await filled();
  const words = { D4: "Kagetsu (D4)", standard: "Standard" };
  for (const [query, expected] of [
    [{ sort: "file" }, "Zoë,Ann,Mei"],
    [{ sort: "name" }, "Ann,Mei,Zoë"],
    [{ sort: "newest" }, "Ann,Zoë,Mei"],
    [{ sort: "oldest" }, "Zoë,Ann,Mei"],
    [{ rule: "standard" }, "Ann"],
    [{ result: "none" }, "Mei"],
    [{ notes: true }, "Zoë"],
    [{ search: "ZOE cup" }, "Zoë"],
    [{ search: "zoe autumn" }, ""],
    [{ search: "19x19" }, "Mei"],
    [{ search: "kaget", words }, "Zoë"],
    [{ search: "2023 stand", words }, "Ann"],
  ]) {
    assert.equal(await names(query), expected, JSON.stringify(query));
  }
});

test("a file's games stay together, and libraries stand apart, the largest first", async () => {
  const { tab, names, collection } = await filled();
  for (const text of [library(25), library(40), "(;PB[Own];B[hh])"]) await tab.openFile(text);
  const { collections, libraries } = await tab.ask("places");
  assert.deepEqual(collections, [{ id: collection, name: "club.sgf" }]);
  assert.deepEqual(
    libraries.map(({ nodes }) => nodes),
    [41, 26],
  );
  assert.equal(await names({ place: "games" }), "Own");
  assert.equal(await names({ place: "libraries", sort: "size" }), "L40,L25");
});

test("a list follows what another tab moves, deletes and erases", async () => {
  const { tab, names, ids, collection } = await filled();
  await tab.openFile(Array.from({ length: 9 }, (_, n) => `(;PB[p${n}];B[hh])`).join(""));
  const other = new Tab();
  await names();
  const { id } = await other.ask("nameCollection", "Mine");
  await other.ask("move", [ids[0]], id);
  await other.ask("bin", [ids[1]]);
  assert.deepEqual(
    [await names({ place: id }), await names({ place: collection }), await names({ place: "bin" })],
    ["Zoë", "Mei", "Ann"],
  );
  await other.ask("erase", ids);
  assert.deepEqual([await names({ place: "bin" }), (await tab.rows()).length], ["", 11]);
});

test("a deleted game waits thirty days, and opening its file brings it back", async () => {
  const { tab, names, ids, collection } = await filled();
  const tidyIn = (days) =>
    tab.library.shelf.change((change) => change.tidy(Date.now() + days * DAY));
  await tab.ask("bin", [ids[0]]);
  assert.equal((await tab.openFile(FILE)).added, 1);
  assert.deepEqual((await tab.ask("removeCollection", collection)).sort(), ids.toSorted());
  await tab.ask("bringBack", [ids[2]]);
  await tidyIn(29.9);
  assert.equal(await names({ place: "bin", sort: "name" }), "Ann,Zoë");
  await tidyIn(30.1);
  assert.deepEqual([await names({ place: "bin" }), await names({ place: "games" })], ["", "Mei"]);
});

test("an assumed rule is shown as such until she confirms or changes it", async () => {
  const { tab, ids } = await filled();
  const game = await tab.link.open({ id: ids[2] });
  assert.deepEqual((await game.edit({ kind: "comment", text: "x" })).row.assumed, ["rule"]);
  assert.deepEqual((await game.edit({ kind: "rule", rule: "freestyle" })).row.assumed, []);
  await game.edit({ kind: "rule", rule: "renju" });
  const [row] = await tab.reload().rows({ search: "mei" });
  assert.deepEqual([row.rule, row.assumed], ["renju", []]);
});

test("an unfinished game comes back from the bin to be played on, and no other does", async () => {
  const { tab, ids } = await filled();
  tab.play({ x: 7, y: 7 });
  const { played } = tab.place;
  tab.newGame();
  tab.desk.remove(played.id);
  await tab.link.file([played]);
  await tab.ask("bin", [played.id, ...ids]);
  await tab.link.bringBack([played.id, ...ids]);
  assert.deepEqual(tab.desk.read(played.id).rev, played.rev);
  assert.deepEqual(
    ids.filter((id) => tab.desk.read(id)),
    [],
  );
});
