import assert from "node:assert/strict";
import { test } from "node:test";
import { shownNumber, shownPart } from "../../www/view/scene";
import { zoomTo } from "../../www/view/zoom";

function board(width, height, ...points) {
  const cells = new Uint8Array(width * height);
  for (const [x, y] of points) cells[y * width + x] = 1;
  return { width, height, cells };
}

test("a zoom is square, keeps its margin, and stays on the board", () => {
  assert.deepEqual(zoomTo(board(15, 15, [7, 7])), { left: 3, top: 3, right: 11, bottom: 11 });
  assert.deepEqual(zoomTo(board(15, 15, [0, 14])), { left: 0, top: 6, right: 8, bottom: 14 });
  const far = zoomTo(board(15, 15, [4, 7]), [{ x: 10, y: 7 }]);
  assert.deepEqual(far, { left: 2, top: 2, right: 12, bottom: 12 });
  assert.deepEqual(zoomTo(board(20, 5, [19, 0])), { left: 11, top: 0, right: 19, bottom: 4 });
});

test("an empty board, or stones from side to side, need no zoom", () => {
  assert.equal(zoomTo(board(15, 15)), null);
  assert.equal(zoomTo(board(15, 15, [1, 7], [13, 7])), null);
});

test("a scene's crop comes before the record's, and null shows the whole board", () => {
  const crop = { left: 1, top: 1, right: 3, bottom: 3 };
  const scene = { ...board(9, 7), markup: { crop } };
  assert.deepEqual(shownPart(scene), crop);
  assert.deepEqual(shownPart({ ...scene, crop: null }), { left: 0, top: 0, right: 8, bottom: 6 });
});

test("a record's own numbering hides the earlier moves' numbers", () => {
  const scene = { numbers: [0, 2, 3, 4], markup: { numbering: { from: 3, first: 1 } } };
  const shown = [0, 1, 2, 3].map((index) => shownNumber(scene, index, { moveNumbers: false }));
  assert.deepEqual(shown, [0, 0, 1, 2]);
});
