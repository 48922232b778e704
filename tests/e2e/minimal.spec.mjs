// dist/minimal.html and dist/board.js: the game alone.
import { readFileSync } from "node:fs";
import path from "node:path";
import { assert, dist, inBrowsers, inNode } from "./harness/index.mjs";

const MOST_LINES = 80;

inBrowsers("the minimal page plays a game, undoes and resets", async ({ serve, open }) => {
  const tab = await open(`${(await serve()).url}minimal.html`);
  await tab.sees("Black to move");
  const box = await (await tab.page.$("canvas")).boundingBox();
  const click = (x, y) =>
    tab.page.mouse.click(
      box.x + ((x + 0.5) * box.width) / 15,
      box.y + ((y + 0.5) * box.height) / 15,
    );
  const firstCell = () =>
    tab.page.$eval("canvas", (canvas) => [
      ...canvas.getContext("2d").getImageData(20, 20, 1, 1).data,
    ]);
  for (let x = 0; x < 5; x++) {
    await click(x, 0);
    await click(x, 1);
  }
  await tab.sees("Black wins");
  assert.deepEqual(await firstCell(), [17, 17, 17, 255]);
  await tab.page.click("#undo");
  await tab.sees("Black to move");
  await tab.page.click("#reset");
  assert.deepEqual(await firstCell(), [0, 0, 0, 0]);
});

inNode("the minimal page can be read at a sitting", () => {
  assert.ok(readFileSync(path.join(dist, "minimal.html"), "utf8").split("\n").length <= MOST_LINES);
});

inNode("wuziqi/board plays a tournament opening, and has no records", async () => {
  const { Game, init, ...rest } = await import("../../dist/board.js");
  await init();
  assert.deepEqual([rest, Game.read, Game.prototype.write], [{}, undefined, undefined]);
  const game = new Game({ rule: "renju", opening: "soosyrv-8" });
  assert.deepEqual([game.width, game.height], [15, 15]);
  assert.deepEqual(game.opening(), { step: "place", by: "first", black: "first", options: [] });
  const clicks = (...points) => points.map(([x, y]) => game.click(x, y)).join(" ");
  assert.equal(
    clicks([0, 0], [7, 7], [7, 6], [7, 5], [7, 4]),
    "outside-zone played played played must-choose",
  );
  assert.deepEqual([game.choose("offer"), game.choose("black")], ["not-allowed", "played"]);
  game.click(7, 4);
  const options = [1, 2, 3, 4, 5, 6, 7, 8];
  assert.deepEqual(game.opening(), { step: "declare", by: "first", black: "second", options });
  assert.deepEqual(
    [game.choose(9), game.choose(2), game.choose("black")],
    ["not-allowed", "played", "played"],
  );
  assert.equal(clicks([8, 6], [6, 6], [8, 7], [6, 6]), "played symmetric played not-offered");
  assert.equal(game.cells().filter(Boolean).length, 4);
  assert.equal(clicks([8, 7]), "played");
  assert.equal(game.opening(), null);
  assert.throws(() => new Game({ opening: "sakata" }), { code: "bad-option" });
  assert.throws(() => new Game({ width: 7, opening: "rif" }), { code: "needs-room" });
});
