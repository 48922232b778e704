import "./page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { boardAt, codeOf, queryOf } from "../../www/screens/share/board";
import { addToMySet, openSet, placeOf } from "../../www/screens/share/sets";
import { startSharing } from "../../www/screens/share/state";
import { openStore } from "../../www/store/open";
import { mySet } from "../../www/store/things/my-set";
import { Game, loadFull } from "../../www/wasm/full";
import { until } from "./page.mjs";
import "./support.mjs";

await Promise.all([loadFull(), openStore()]);

const GAME = "h8 h9 i8 i9 j8 g8 j9 g9 j10 f9 e9 c3 j11 j12 j7";
const saveOf = (record) => Game.read(record)[0].save();

function share(context, record, tab = "lesson") {
  const sharing = startSharing({ save: saveOf(record) }, signal(tab));
  context.after(sharing.stop);
  return sharing;
}

function opened(context, picked) {
  const open = openSet(picked);
  context.after(open.stop);
  return until(() => open.checked.value === open.set.value.items.length && open);
}

test("a plain game is written as attributes, and a small board has its own look", (context) => {
  const { embedded } = share(context, "(;SZ[3]WZK[3];B[ac];W[ab])").description.value.boards;
  const code = codeOf(embedded, "", new URL("http://localhost/wuziqi.js"));
  assert.match(code, /<wuziqi-board mode="replay" size="3" moves="a1 a2">/);
});

test("an address gives back its board, and one that is cut gives none", (context) => {
  const sharing = share(context, "(;SZ[9];B[ee]C[WRONG <Too> & slow])");
  sharing.choose({ kind: "diagram", title: " 活三 ", look: "book" });
  const query = queryOf(sharing.description.value.boards.linked);
  const read = (text) => boardAt(Object.fromEntries(new URLSearchParams(text)));
  const { title, caption, attributes } = read(query);
  assert.deepEqual([title, caption, attributes.theme], ["活三", "✗ <Too> & slow", "book"]);
  for (let end = 0; end < query.length; end++) assert.equal(read(query.slice(0, end)), undefined);
});

test("only a task that has passed its check can enter a set", async (context) => {
  const sharing = share(context, GAME, "print");
  for (const [at, flaw] of [
    [13, "lost"],
    [2, "no-threat"],
    [10, null],
  ]) {
    sharing.choose({ at, goal: "defend" });
    assert.deepEqual(sharing.setItems.value, []);
    assert.equal((await until(() => sharing.check.value)).flaw, flaw);
    assert.equal(sharing.setItems.value.length, flaw ? 0 : 1);
  }
});

test("the Print tab asks for the defence, and not for the blunder that was played", async (context) => {
  const sharing = share(context, "h8 g8 i8 a1 j8 a3 k8 c3 l8", "print");
  sharing.choose({ at: 7 });
  const { goal, line } = await until(() => sharing.check.value);
  assert.deepEqual([goal, line], ["defend", [{ x: 11, y: 7 }]]);
  assert.equal(sharing.setItems.value[0].goal, "defend");
});

test("the Play screen hears when an answer is about to show, and not before", (context) => {
  const onTask = context.mock.fn();
  const sharing = startSharing({ save: saveOf(GAME), onTask }, signal("lesson"));
  context.after(sharing.stop);
  sharing.choose({ kind: "diagram" });
  assert.equal(onTask.mock.callCount(), 0);
  sharing.choose({ kind: "puzzle" });
  assert.equal(onTask.mock.callCount(), 1);
});

test("a large record is described once the typing has paused", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const sharing = share(context, `(;SZ[15];B[hh]C[${"long ".repeat(5000)}])`);
  const before = sharing.description.value;
  for (const title of ["F", "Fo", "Four"]) sharing.choose({ title });
  assert.equal(sharing.entered.value.title, "Four");
  assert.equal(sharing.description.value, before);
  context.mock.timers.tick(300);
  assert.match(sharing.description.value.boards.embedded.record, /GN\[Four]/);
});

test("a bare puzzle opens on the Puzzles screen, unless it has been given a look", (context) => {
  const sharing = share(context, "h8 a1 i8 a3 j8 a5");
  sharing.choose({ kind: "puzzle", goal: "win" });
  assert.deepEqual(Game.fromLink(sharing.puzzleLink).takePurpose(), {
    kind: "puzzle",
    goal: "win",
  });
  sharing.choose({ look: "book" });
  assert.equal(sharing.puzzleLink, undefined);
});

test("a released set opens whole, is ordered, and passes on no broken puzzle", async (context) => {
  const { title, items } = JSON.parse(readFileSync("tests/e2e/frozen/lesson-set-1.json", "utf8"));
  const broken = { save: saveOf("h8 h9"), goal: "defend" };
  await mySet.set({ title, items: [broken, ...items] });
  const open = await opened(context);
  assert.deepEqual(open.sound.value, items);
  assert.match(open.description.value.fragment, /^\/puzzles\?title=Week\+3&count=7&/);

  open.move(broken, -1);
  open.move(items[1], -1);
  open.remove(items[2]);
  assert.deepEqual(mySet.value.items.slice(0, 4), [broken, items[1], items[0], items[3]]);
});

test("with storage full, a puzzle is not said to be in the set", async (context) => {
  const item = { save: saveOf("h8 a1 i8 a3 j8 a5"), goal: "win" };
  const before = mySet.value.items.length;
  const refuse = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  context.mock.method(IDBObjectStore.prototype, "put", refuse);
  const full = {
    getItem: () => null,
    setItem: refuse,
    removeItem() {},
    key: () => null,
    length: 0,
  };
  const { localStorage } = globalThis;
  globalThis.localStorage = full;
  const adding = addToMySet([item]);
  assert.equal(placeOf(item), "out");
  await adding;
  assert.deepEqual([placeOf(item), mySet.value.items.length], ["refused", before]);

  context.mock.restoreAll();
  globalThis.localStorage = localStorage;
  await addToMySet([item]);
  assert.deepEqual([placeOf(item), mySet.value.items.length], ["in", before + 1]);
});
