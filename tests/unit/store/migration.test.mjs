// What the earlier releases stored. The frozen files are never changed: they must open for ever.
// profile-1 is of the first release. profile-2 is the same browser after use of the second, and
// interrupted-2 one that was closed amid an edit and an import. settings-2 has the keys that
// those lack.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { frozen, Profile, twoPlayers } from "./browser.mjs";

const load = (name) => JSON.parse(frozen(`${name}.json`));

async function start(profile) {
  const tab = await profile.open();
  await tab.leftovers.done;
  await profile.settle();
  return tab;
}

const titles = async (tab, folder) =>
  (await tab.rows({ folder })).map((row) => `${row.black || row.title}:${row.moves}`).sort();
const inProgress = (tab) => tab.keeping.inProgress().map(({ session }) => session.game().moves());

async function sgfOf(tab, search) {
  return tab.sgfOf((await tab.rows({ search }))[0].id);
}

/** Only an embedded board's game is left, for the page that has that board. */
async function assertMoved(profile) {
  assert.deepEqual([...profile.local.keys()], ["wuziqi:embed:lesson"]);
  assert.deepEqual(
    (await profile.indexedDB.databases()).map(({ name }) => name),
    ["wuziqi"],
  );
}

async function assertSecondProfile(tab) {
  const { collections } = await tab.ask("folders");
  assert.deepEqual(
    collections.map(({ name }) => name),
    ["record.dat"],
  );
  assert.deepEqual(await titles(tab, collections[0].id), ["Cy:3", "Di:3"]);
  assert.deepEqual(await titles(tab, "bin"), ["Ed:3"]);
  assert.deepEqual(await titles(tab, "libraries"), ["Big book:3"]);
  const games = [":2", ":4", "Ann:3", "Black:9", "Drill:4", "Puzzle:6", "You:2"];
  assert.deepEqual(await titles(tab, "games"), games);
  assert.match(await sgfOf(tab, "ann"), /C\[my note]/);
  assert.match(await sgfOf(tab, "big book"), /C\[book note]/);
  assert.deepEqual(inProgress(tab).sort(), ["c3 b2", "d4", "h8 i9", "h8 i9 j10"]);

  const value = (key) => tab.thing(key).value;
  const { scheme, labels, moveNumbers } = value("settings");
  assert.deepEqual([scheme, labels, moveNumbers], ["dark", "letters", true]);
  assert.deepEqual([value("coach").marks, value("new-game").preset], ["on", "gomoku"]);
  assert.deepEqual(
    value("record").results.map(({ outcome }) => outcome),
    ["loss"],
  );
  assert.deepEqual(Object.values(value("puzzles").outcomes), ["solved"]);
}

test("all that the first release stored opens", async () => {
  const profile = await Profile.from(load("profile-1"));
  const tab = await start(profile);
  assert.equal(tab.match.game.moves(), "h8 i9");
  assert.deepEqual(tab.match.view.score, { first: 2, second: 1, draws: 0 });
  assert.deepEqual(inProgress(tab), ["h8 i9", "d4"]);
  assert.deepEqual(await titles(tab, "games"), [":2", ":4"]);
  assert.equal(tab.thing("settings").value.labels, "numbers");
  assert.equal(tab.thing("new-game").value.preset, "renju");
  assert.deepEqual(tab.notices, []);
  await assertMoved(profile);
});

test("all that the second release stored opens, and its files find their notes", async () => {
  const profile = await Profile.from(load("profile-2"));
  const tab = await start(profile);
  await assertSecondProfile(tab);
  assert.equal(tab.match.game.moves(), "h8 i9 j10");
  assert.equal(tab.thing("lesson-set").value.items.length, 1);
  assert.equal(tab.thing("study-draft").value.left.draft.cells.filter(Boolean).length, 2);
  assert.ok(tab.thing("last-backup").value.at > 0);
  const keyed = tab.storedThings().flatMap(({ key }) => /^(\w+):/.exec(key)?.[1] ?? []);
  assert.deepEqual(keyed.sort(), ["drill", "live"]);
  assert.deepEqual(tab.notices, []);
  await assertMoved(profile);

  const { ids, known } = await tab.openFile("(;SZ[15]PB[Ann]PW[Bo];B[hh];W[hg];B[ig])");
  assert.deepEqual([known, /my note/.test(await tab.sgfOf(ids[0]))], [1, true]);
});

test("the settings and the progress that those profiles lack open too", async () => {
  const storage = load("settings-2");
  for (const key of ["puzzles", "practice"]) {
    const sample = JSON.parse(readFileSync(`tests/unit/frozen/${key}-1.json`, "utf8"));
    storage[`wuziqi:${key}`] = JSON.stringify({ version: 1, ...sample });
  }
  const profile = await Profile.from({ storage, databases: {} });
  const tab = await start(profile);
  const value = (key) => tab.thing(key).value;
  assert.deepEqual(["coach", "live-settings", "study-analysis", "tips"].map(value), [
    { marks: "off", warnings: "on" },
    { name: "Ann", sound: false },
    { lines: 5, pace: "endless" },
    { undo: "wjm8i4bmc" },
  ]);
  const stored = (key) => JSON.parse(storage[`wuziqi:${key}`]);
  assert.deepEqual(Object.keys(value("puzzles").outcomes), stored("puzzles").solved);
  assert.equal(value("practice").bestRun, stored("practice").bestRun);
  assert.deepEqual([tab.notices, [...profile.local.keys()]], [[], []]);
});

test("two tabs that start together move everything once", async () => {
  const profile = await Profile.from(load("profile-2"));
  for (const tab of await Promise.all([start(profile), start(profile)])) {
    await assertSecondProfile(tab);
    assert.deepEqual(tab.notices, []);
  }
  await assertMoved(profile);
});

test("the second release's backup restores, and adds nothing to its own profile", async () => {
  const backup = new Blob([frozen("backup-of-profile-2.jsonl")]);
  const tab = await start(new Profile());
  assert.equal((await tab.restore(backup).result).unreadable, 0);
  await tab.profile.settle();
  await assertSecondProfile(tab);

  const own = await start(await Profile.from(load("profile-2")));
  const { added, updated } = await own.restore(backup).result;
  assert.deepEqual([added, updated], [0, 0]);
});

test("a migration can stop at any write", async () => {
  for (let writes = 0, isCut = true; isCut; writes += 3) {
    const profile = await Profile.from(load("profile-2"));
    const opening = profile.open().then((tab) => tab.leftovers.done);
    const [first] = profile.tabs;
    first.writesLeft = writes;
    await Promise.race([opening.catch(String), first.closed]);
    isCut = !first.isOpen;
    first.close();
    await profile.settle();
    await assertSecondProfile(await start(profile));
    await assertMoved(profile);
  }
});

test("old keys that a killed browser brings back undo nothing", async () => {
  const profile = await Profile.from(load("profile-2"));
  const onDisk = new Map(profile.local);
  let tab = await start(profile);
  tab.thing("settings").update((settings) => ({ ...settings, scheme: "light" }));
  tab.play("a1");
  await profile.settle();
  profile.kill(onDisk);
  tab = await start(profile);
  assert.equal(tab.thing("settings").value.scheme, "light");
  assert.deepEqual([tab.match.game.moves(), inProgress(tab).length], ["h8 i9 j10 a1", 4]);
});

test("moves made in a tab of the second release that stayed open are kept", async () => {
  const key = "wuziqi:play:1y8mdbole";
  const old = load("profile-2");
  const left = { ...JSON.parse(old.storage[key]), save: twoPlayers("h8 i9 j10 f6").save() };
  left.updated += 1;
  const gamesAfter = async (newMove) => {
    const profile = await Profile.from(old);
    const tab = await start(profile);
    if (newMove) tab.play(newMove);
    await profile.settle();
    tab.close();
    profile.local.set(key, JSON.stringify(left));
    const games = inProgress(await start(profile));
    return games.filter((moves) => moves.startsWith("h8 i9 j10")).sort();
  };
  assert.deepEqual(await gamesAfter(), ["h8 i9 j10 f6"]);
  assert.deepEqual(await gamesAfter("g7"), ["h8 i9 j10 f6", "h8 i9 j10 g7"]);
});

function interrupted() {
  const { storage, stores } = load("interrupted-2");
  const keyPaths = { rows: "id", collections: "id", taken: "key" };
  const entries = Object.entries(stores).map(([name, records]) => [
    name,
    { keyPath: keyPaths[name], records },
  ]);
  return { storage, databases: { "wuziqi-library": Object.fromEntries(entries) } };
}

test("an edit and an import that the second release had not finished are", async () => {
  const tab = await start(await Profile.from(interrupted()));
  const texts = await Promise.all((await tab.rows()).map(({ id }) => tab.sgfOf(id)));
  const notes = texts.map((text) => text.match(/\bC\[[a-z ]+]/g)?.join(""));
  assert.deepEqual(notes, ["C[stored]C[journalled]", undefined, "C[a step]", undefined]);
  assert.equal(tab.match.game.moves(), "h8");
});

test("what cannot be read, or replayed, is set aside and said", async () => {
  const old = interrupted();
  const [, body] = old.databases["wuziqi-library"].bodies.records.find(([, it]) => it.steps);
  body.steps.push({ way: "1", edit: { kind: "point", point: { x: 99, y: 99 } } });
  Object.assign(old.storage, {
    "wuziqi:settings": "null",
    "wuziqi:game:a": '{"version":1,"game":"s1.cut"',
  });
  const tab = await start(await Profile.from(old));
  assert.deepEqual(tab.notices, ["damaged", "damaged", "damaged"]);
  const stored = await tab.profile.inStore("things", (store) => store.getAll());
  const aside = JSON.stringify(stored.filter(({ key }) => key.startsWith("set-aside:")));
  for (const part of ['"null"', "s1.cut", '"x":99']) assert.ok(aside.includes(part), part);
  assert.match(await sgfOf(tab, "cy"), /C\[a step]/);
});
