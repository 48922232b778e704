import assert from "node:assert/strict";
import { test } from "node:test";
import { Controller } from "../../../www/features/study/controller";
import { unfinishedDraft } from "../../../www/features/study/editor/drafting";
import { boardScene } from "../../../www/features/study/scene";
import { statusText } from "../../../www/features/study/words";
import { at, VIEW_OPTIONS } from "../support.mjs";
import { openGame, settle } from "./support.mjs";

/** A frozen sample of the stored format. */
const FROZEN_DRAFT = `{"version":1,"left":{"game":"one","way":"0","draft":{"width":3,"height":3,"k":3,
"rule":"freestyle","cells":[1,0,0,0,2,0,0,0,0],"turn":"black","again":false,"shifted":[0,0]}}}`;

function studying(moves, options) {
  const site = { viewOptions: () => VIEW_OPTIONS, stoneSound() {}, complain: assert.fail };
  const listener = { changed() {}, boardChanged() {} };
  const state = new Controller(site, openGame(moves, options), listener);
  const pick = async (names) => {
    for (const name of names.split(" ")) state.pick(at(name));
    await settle();
  };
  return {
    state,
    pick,
    said: () => state.remark?.text(VIEW_OPTIONS) ?? statusText(state.position),
  };
}

test("after a refused replacement she picks again, and the rest of the game stays", async () => {
  const { state, pick, said } = studying("h8 i9 j8 g10 k8");
  await state.browse({ kind: "way", way: "2" });
  state.toggleReplacing();
  await pick("j8");
  assert.deepEqual(
    [said(), state.replacing],
    ["Not changed: move 3, j8, would be on a stone.", true],
  );
  await pick("h9");
  assert.deepEqual([said(), state.replacing], ["Move 2, h9 · Black to move", false]);
  await state.browse({ kind: "end" });
  assert.equal(state.position.game.moves(), "h8 h9 j8 g10 k8");
});

test("the status says who does what at each stage of an opening", async () => {
  const { state, said } = studying("", { rule: "renju", opening: "yamaguchi" });
  const stages = [
    [
      "h8 h9 i9 2 black",
      "takes Black · Player 1 (White): Put a stone for White anywhere (1 to go).",
    ],
    ["g7 j10", "Offer A, j10 · Player 2 (Black): Offer fifth moves for Black (1 to go)."],
  ];
  for (const [text, status] of stages) {
    await state.edit({ kind: "type", text });
    assert.equal(said(), status);
  }
});

test("a step counts as moving until it is answered, and a comment never does", async () => {
  const { state } = studying("h8");
  state.edit({ kind: "comment", text: "a" });
  assert.equal(state.isMoving, false);
  state.step(-1);
  assert.equal(state.isMoving, true);
  await settle();
  assert.equal(state.isMoving, false);
});

test("a tab that takes a pick keeps it from the tree", async () => {
  const { state, pick } = studying("h8");
  state.tabs = [{ name: "drill", pick: ({ x }) => x === 0 }];
  state.chooseTab("drill");
  await pick("a1 i9");
  assert.equal(state.position.game.moves(), "h8 i9");
});

test("a crop gives way to a move outside it", async () => {
  const { state, pick } = studying("h8");
  await state.edit({ kind: "mark", mark: { kind: "fit-crop" } });
  await pick("i9");
  assert.deepEqual(boardScene(state).crop, { left: 5, top: 5, right: 9, bottom: 9 });
  await pick("a1");
  assert.equal(boardScene(state).crop, null);
});

test("quick taps in the editor alternate, can be undone, and outlast the board", async () => {
  const { state, pick } = studying("");
  await state.startDrafting();
  assert.equal(unfinishedDraft(), undefined);
  await pick("a1 b1 c1");
  state.drafting.undo();
  state.drafting.edit({ kind: "shift", dx: 1, dy: 0 });
  const { cells, turn } = await state.drafting.settled();
  assert.deepEqual([cells.slice(210, 214), turn], [[0, 1, 2, 0], "black"]);
  assert.equal(state.drafting.canRedo, false);
  state.dispose();
  assert.deepEqual(unfinishedDraft().draft.cells, cells);
});

test("a draft that storage refuses is held, and the page asks before it goes", async ({ mock }) => {
  const { state, pick } = studying("");
  const page = new EventTarget();
  globalThis.addEventListener = page.addEventListener.bind(page);
  const mayLeave = () => page.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const full = mock.method(localStorage, "setItem", () => assert.fail("full"));
  await state.startDrafting();
  assert.equal(mayLeave(), true);
  await pick("a15");
  assert.deepEqual([mayLeave(), unfinishedDraft().draft.cells[0]], [false, 1]);
  full.mock.restore();
  state.stopDrafting();
  assert.equal(mayLeave(), true);
});

test("a stored draft is taken up again, and is gone once she discards it", async () => {
  const { state } = studying("");
  localStorage.setItem("wuziqi:study-draft", FROZEN_DRAFT);
  await state.startDrafting(unfinishedDraft().draft);
  const { view, isChanged } = state.drafting;
  assert.deepEqual([view.black, view.white, view.draft.width, isChanged], [1, 1, 3, true]);
  state.stopDrafting();
  assert.equal(unfinishedDraft(), undefined);
});
