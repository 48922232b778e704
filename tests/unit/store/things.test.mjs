import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Profile } from "./browser.mjs";

const item = (save) => ({ save, goal: "win" });
const add = (tab, save) =>
  tab
    .thing("lesson-set")
    .update((set) => ({ title: "", items: [...(set?.items ?? []), item(save)] }));
const saves = (tab) => tab.thing("lesson-set").value.items.map(({ save }) => save);

test("every file of things is loaded, and nothing outside the store touches storage", () => {
  const index = readFileSync("www/store/things/index.ts", "utf8");
  const files = readdirSync("www/store/things").map((file) => file.replace(".ts", ""));
  assert.deepEqual(
    files.filter((name) => !index.includes(`"./${name}"`)),
    ["embed", "index"],
  );

  const outside = readdirSync("www", { recursive: true }).filter((file) =>
    /^(?!store).*\.tsx?$/.test(file),
  );
  const touches = (file) =>
    /\b(localStorage|sessionStorage|indexedDB)[.[]/.test(readFileSync(`www/${file}`, "utf8"));
  assert.deepEqual(outside.filter(touches), []);
});

test("a thing follows another tab, and changes that cross are merged", async () => {
  const one = await new Profile().open();
  const two = await one.profile.open();
  await add(one, "a");
  await one.profile.settle();
  assert.deepEqual(saves(two), ["a"]);
  await Promise.all([add(one, "b"), add(two, "c")]);
  await one.profile.settle();
  assert.deepEqual(
    [saves(one), saves(two)],
    [
      ["a", "b", "c"],
      ["a", "b", "c"],
    ],
  );
});

test("an outbox that a killed browser brings back undoes nothing", async () => {
  const tab = await new Profile().open();
  add(tab, "removed later");
  tab.play("h8");
  const onDisk = new Map(tab.profile.local);
  tab.thing("lesson-set").set({ title: "", items: [] });
  tab.play("i9");
  await tab.profile.settle();
  tab.profile.kill(onDisk);
  const again = await tab.profile.open();
  await tab.profile.settle();
  assert.deepEqual([saves(again), again.match.game.moves()], [[], "h8 i9"]);
  assert.deepEqual([again.keeping.inProgress().length, tab.profile.local.size], [1, 0]);
});

test("while only localStorage works, what was shown outlasts a reload", async () => {
  const tab = await new Profile().open();
  tab.profile.isFull.database = true;
  assert.equal(await add(tab, "a"), true);
  tab.play("h8 i9");
  const again = await tab.reload();
  assert.deepEqual([saves(again), again.match.game.moves()], [["a"], "h8 i9"]);
  assert.equal(again.isNotSaving.value, true);
});

test("a damaged thing is set aside, and a later release's is left as it is", async () => {
  let tab = await new Profile().open();
  const { profile } = tab;
  const newer = { key: "lesson-set", rev: "a", version: 99, data: { all: "new" } };
  await profile.inStore("things", (store) => store.put(newer));
  await profile.inStore("things", (store) =>
    store.put({ key: "record", rev: "a", version: 1, data: 5 }),
  );
  tab = await tab.reload();
  assert.deepEqual(tab.notices, ["newer", "damaged"]);
  await add(tab, "a");
  await profile.settle();
  const stored = await profile.inStore("things", (store) => store.getAll());
  assert.deepEqual(
    stored.find(({ key }) => key === "lesson-set"),
    newer,
  );
  assert.equal(stored.find(({ key }) => /^set-aside:.*:record$/.test(key)).data.data, 5);
  assert.equal(tab.isNotSaving.value, true);
});
