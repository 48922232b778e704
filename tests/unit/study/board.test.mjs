import "../page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { scene, step, typeIn } from "../../../www/screens/study/board";
import { commands } from "../../../www/screens/study/commands";
import * as draw from "../../../www/screens/study/draw/state";
import * as editor from "../../../www/screens/study/editor/state";
import * as study from "../../../www/screens/study/state";
import { studyDraft } from "../../../www/store/things/study";
import { title, visit } from "../../../www/ui/navigation";
import { notices } from "../../../www/ui/notice";
import { Game } from "../../../www/wasm/play";
import { until } from "../page.mjs";
import { at } from "../support.mjs";
import { answered, pick, said, studying, visiting } from "./support.mjs";

const { browse, edit, game, record, view } = study;
const sgf = async () => (await record.value.query("write", "sgf", view.value.row.isLibrary)).file;
const reload = () => visiting({ ...visit.value.input, params: visit.value.params });

test("an empty board has the rules of the game last played, each time", async () => {
  await visiting({ played: { rule: "renju", opening: "rif" } });
  assert.deepEqual([view.value.row.rule, view.value.row.opening], ["renju", null]);
  await visiting({ params: visit.value.params, played: { rule: "caro", width: 19, height: 19 } });
  assert.deepEqual([view.value.row.rule, view.value.row.width], ["caro", 19]);
});

test("trying moves files no game, and the address holds them until they are kept", async () => {
  await visiting({ played: { rule: "renju" } });
  await pick("h8 h9 i9");
  assert.deepEqual([view.value.isFiled, title.value], [false, "Study · Kagetsu (D4)"]);
  await visiting({
    ...visit.value.input,
    params: { ...visit.value.params, game: "new-elsewhere" },
  });
  assert.deepEqual([game.value.moves(), view.value.row.rule], ["h8 h9 i9", "renju"]);
  await edit({ kind: "keep" });
  assert.deepEqual([view.value.isFiled, view.value.tried, view.value.row.moves], [true, [], 3]);
});

test("the move list shows RIGHT and WRONG as signs, and the comment box as typed", async () => {
  await studying("h8");
  await edit({ kind: "comment", text: "WRONG: too slow" });
  const shown = [study.currentNode.value.excerpt, view.value.comment];
  assert.deepEqual(shown, ["✗ too slow", "WRONG: too slow"]);
});

test("a look-up on a library adds nothing to it, though Share is given what is shown", async () => {
  await studying("h8 i9");
  await record.value.setLibrary(true);
  const before = await sgf();
  await typeIn("a1 a3 a5 a7 a9 a11 a13");
  assert.equal(await sgf(), before);
  assert.equal(Game.load(await record.value.query("shown")).moves(), game.value.moves());
  assert.match((await record.value.query("write", "moves", true)).file, /a13/);
  await visiting({ params: { game: record.value.id } });
  assert.deepEqual([said(), view.value.rows.length], ["Start · Black to move", 3]);
});

test("a game stays a game however many variations it is given", async () => {
  await studying("h8");
  for (const column of "abcdefg") {
    await browse({ kind: "way", way: "1" });
    await typeIn([1, 3, 5, 7].map((row) => column + row).join(" "));
  }
  assert.deepEqual([view.value.row.nodes, view.value.row.isLibrary], [30, false]);
});

test("an address of a game that is gone gives an empty board, and says so", async () => {
  await visiting({ params: { game: "never-kept", at: "9-2.7-x", tab: "none" } });
  assert.deepEqual([said(), study.openTab.value], ["Start · Black to move", "moves"]);
  assert.match(notices.value.at(-1).text, /My games/);
});

test("after a refused replacement another point is picked, and the later moves stay", async () => {
  await studying("h8 i9 j8 g10 k8");
  await browse({ kind: "way", way: "2" });
  study.toggleReplacing();
  await pick("j8");
  assert.equal(said(), "Not changed: move 3, j8, would be on a stone.");
  await pick("h9");
  assert.deepEqual([said(), study.isReplacing.value], ["Move 2, h9 · Black to move", false]);
  await browse({ kind: "end" });
  assert.equal(game.value.moves(), "h8 h9 j8 g10 k8");
});

test("the status says who does what at each stage of an opening", async () => {
  await studying("h8 h9 i9 2 black", { rule: "renju", opening: "yamaguchi" });
  assert.match(said(), /^takes Black · Player 1 \(White\): Put a stone for White anywhere/);
  await pick("g7 j10");
  assert.equal(said(), "Offer A, j10 · Player 2 (Black): Offer fifth moves for Black (1 to go).");
  await pick("j8 j10");
  assert.match(said(), /^Move 5, j10/);
  assert.deepEqual(scene.value.overlay.stones, [{ ...at("j8"), colour: "black", text: "B" }]);
});

test("a step counts as moving until it is answered, and a comment never does", async () => {
  await studying("h8");
  edit({ kind: "comment", text: "a" });
  assert.equal(study.isMoving(), false);
  step(-1);
  assert.equal(study.isMoving(), true);
  await answered();
  assert.equal(study.isMoving(), false);
});

test("a crop gives way to a move outside it", async () => {
  await studying("h8");
  await edit({ kind: "mark", mark: { kind: "fit-crop" } });
  await pick("i9");
  assert.deepEqual(scene.value.crop, { left: 5, top: 5, right: 9, bottom: 9 });
  await pick("a1");
  assert.equal(scene.value.crop, null);
});

test("marks, a crop and numbers are drawn in place of moves, and turn with the board", async () => {
  await studying("h8 i9", { tab: "draw" });
  draw.labelText.value = "<b>";
  const drawing = { letter: "g7 g8", number: "g9", triangle: "h8", square: "i9", circle: "j8" };
  const more = { cross: "j7", arrow: "f6 i6", label: "k9", crop: "e5 l11" };
  for (const [tool, points] of Object.entries({ ...drawing, ...more })) {
    draw.tool.value = tool;
    await pick(points);
  }
  draw.mark({ kind: "number-from-here", starts: true });
  await commands().mirror.run();
  assert.deepEqual([game.value.moves(), draw.tool.value], ["h8 g9", "letter"]);
  const stored =
    "[ii:A] [ih:B] [ig:1] [eg:<b>] TR[hh] SQ[gg] CR[fh] MA[fi] AR[jj:gj] VW[de:kk] MN[1]";
  const text = await sgf();
  for (const part of stored.split(" ")) assert.ok(text.includes(part), `${part} in ${text}`);
});

test("quick taps in the editor alternate, outlast a reload, and are edited again", async () => {
  await studying("");
  await editor.startEditing(false);
  assert.equal(editor.unfinished.value, undefined);
  pick("a1 b1 c1");
  editor.undo();
  await editor.editDraft({ kind: "shift", dx: 1, dy: 0 });
  const { shown, later } = editor.history.value;
  assert.deepEqual([shown.draft.cells.slice(210, 214), later], [[0, 1, 2, 0], []]);
  await reload();
  await until(() => editor.isEditing.value);
  assert.deepEqual(editor.history.value.shown, shown);

  await editor.finish();
  assert.equal(editor.unfinished.value, undefined);
  await reload();
  await pick("i9");
  await editor.startEditing(true);
  editor.editDraft({ kind: "shift", dx: -1, dy: 0 });
  await editor.finish();
  await browse({ kind: "end" });
  assert.match(said(), /^Move 1, h9/);
  await assert.rejects(record.value.query("write", "moves", false));
});

test("a draft that was left is offered, and is gone once it is discarded", async () => {
  const draft = { width: 3, height: 3, k: 3, rule: "freestyle", turn: "black", again: false };
  const cells = [1, 0, 0, 0, 2, 0, 0, 0, 0];
  studyDraft.set({ left: { game: "one", way: "0", draft: { ...draft, cells, shifted: [0, 0] } } });
  await studying("");
  await notices.value.at(-1).action.run();
  const { black, white } = editor.history.value.shown;
  assert.deepEqual([black, white, editor.isChanged(editor.history.value)], [1, 1, true]);
  await editor.discard();
  assert.equal(editor.unfinished.value, undefined);
});
