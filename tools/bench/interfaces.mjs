// npm run bench:interfaces: the same calls through the crate, wuziqi/core, the element and the
// command line, on small games and a large one.
import { spawn, spawnSync } from "node:child_process";
import path from "node:path";
import readline from "node:readline";
import { pathToFileURL } from "node:url";
import { launch } from "../lib/browsers.mjs";
import { build } from "../lib/build.mjs";
import { main, root, run, ToolError } from "../lib/process.mjs";
import { cargoOutput, needRust } from "../lib/toolchain.mjs";

/** @typedef {typeof import("../../www/static/core.js")} Core */
/** @typedef {import("../../www/static/core.js").Point} Point */
/** @typedef {{ side: number, moves: Point[], list: string, sgf: string, free: Point, nodes: number }} Input */
/** @typedef {Record<string, number | undefined>} Times nanoseconds, by the call's name */

const CALLS = ["play and undo", "fouls", "read", "write", "search"];

/** The best of several batches, since a busy machine only ever adds time. It also runs in a page.
 * @param {() => unknown} call
 * @param {boolean} isAsync */
async function nanoseconds(call, isAsync = false) {
  const batch = async (/** @type {number} */ count) => {
    const start = performance.now();
    for (let done = 0; done < count; done++) isAsync ? await call() : call();
    return (performance.now() - start) * 1e6;
  };
  let [count, best] = [1, Infinity];
  for (const end = performance.now() + 300; performance.now() < end; ) {
    if ((await batch(count)) < 2e6) count *= 2;
  }
  for (let round = 0; round < 30; round++) best = Math.min(best, (await batch(count)) / count);
  return best;
}

/** A game of Renju with so many stones, placed by a seed.
 * @param {Core} core
 * @param {number} side
 * @param {number} stones an even number, so that Black is to move
 * @param {number} nodes
 * @returns {Input} */
function inputOf({ Game }, side, stones, nodes) {
  const game = new Game({ width: side, height: side, rule: "renju" });
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % side;
  };
  /** @type {Point[]} */
  const moves = [];
  while (moves.length <= stones) {
    const [x, y] = [random(), random()];
    // This colouring has no five of one colour in a row.
    const suits = ((x >> 1) + y) % 2 === moves.length % 2;
    if (suits && game.click(x, y) === "played") moves.push({ x, y });
  }
  const free = /** @type {Point} */ (moves.pop());
  game.undo();
  const list = game.write("moves").trim();
  const [played] = Game.read(list, { width: side, rule: "renju" });
  return { side, moves, list, sgf: `${played?.write("sgf")}`, free, nodes };
}

/** @param {Input} input
 * @returns {Times} */
function throughCrate(input) {
  const program = path.join(cargoOutput, "release/examples/interfaces");
  const { stdout, stderr, status } = spawnSync(program, { input: JSON.stringify(input) });
  if (status !== 0) throw new ToolError(`${stderr}`);
  return JSON.parse(`${stdout}`);
}

/** @param {Core} core
 * @param {Input} input
 * @returns {Promise<Times>} */
async function throughCore({ Game, Engine }, { sgf, free, nodes }) {
  const [game = new Game()] = Game.read(sgf);
  const engine = new Engine();
  return {
    fouls: await nanoseconds(() => game.forbidden()),
    // Awaited, so that the games that are dropped can be freed.
    read: await nanoseconds(() => Game.read(sgf), true),
    write: await nanoseconds(() => game.write("sgf")),
    search: await nanoseconds(() => engine.search(game, { nodes, seed: 1 })),
    "play and undo": await nanoseconds(() => [game.click(free.x, free.y), game.undo()]),
  };
}

/** The element reads and writes move lists. Its drawing waits for the next frame.
 * @param {import("./rig.mjs").Rig} rig
 * @param {Input} input
 * @returns {Promise<Times>} */
async function throughElement(rig, { side, list, free }) {
  const boards = `<wuziqi-board size="${side}" rule="renju" moves="${list}"></wuziqi-board>`;
  const page = await rig.open({ boards });
  const move = `${String.fromCharCode(97 + free.x)}${side - free.y}`;
  const time = async (/** @type {string} */ call) =>
    Number(await page.evaluate(`(${nanoseconds})(() => ${call}, true)`));
  await page.evaluate('void (globalThis.board = document.querySelector("wuziqi-board"))');
  return {
    "play and undo": await time(`[board.play("${move}"), board.undo()]`),
    write: await time("board.moves"),
    read: await time(`(board.moves = "${list}", board.ready)`),
  };
}

/** Each is a round trip over pipes to `pbrain-wuziqi`, which reads boards and writes none.
 * @param {Input} input
 * @returns {Promise<Times>} */
async function throughProgram({ side, moves, free, nodes }) {
  const child = spawn(path.join(cargoOutput, "release/pbrain-wuziqi"));
  const lines = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (/** @type {string} */ text) => {
    child.stdin.write(`${text}\n`);
    let line = "MESSAGE";
    while (line.startsWith("MESSAGE")) line = (await lines.next()).value;
    if (/^(ERROR|UNKNOWN)/.test(line)) throw new ToolError(line);
    return line;
  };
  const stones = moves.map(({ x, y }, index) => `${x},${y},${1 + (index % 2)}\n`).join("");
  const time = (/** @type {() => Promise<unknown>} */ call) => nanoseconds(call, true);
  await ask(`INFO rule 4\nINFO max_node ${nodes}\nSTART ${side}`);
  const search = await time(() => ask(`BOARD\n${stones}DONE`));
  const read = await time(() => ask(`yxboard\n${stones}DONE\nABOUT`));
  const fouls = await time(() => ask("yxshowforbid"));
  // The protocol has no move without an answer, so this one includes the shortest search.
  const turn = await time(async () => {
    const answer = await ask(`INFO max_node 1\nTURN ${free.x},${free.y}`);
    await ask(`TAKEBACK ${answer}`);
    await ask(`TAKEBACK ${free.x},${free.y}`);
  });
  child.stdin.end();
  return { search, read, fouls, "play and undo": turn };
}

/** @param {string} title
 * @param {Record<"crate" | "core" | "element" | "program", Times>} times
 * @returns {number} how many of core's calls take over three times native, plus a microsecond */
function print(title, times) {
  const row = (/** @type {string[]} */ [name = "", ...cells]) =>
    console.log(name.padEnd(44) + cells.map((cell) => cell.padStart(11)).join(""));
  row([`${title}, in µs`, ...Object.keys(times), "core/crate"]);
  return CALLS.filter((call) => {
    const [crate = 0, core = 0] = [times.crate[call], times.core[call]];
    const isMissed = core > 3 * crate + 1000;
    const cells = Object.values(times).map((each) => each[call]);
    const figures = cells.map((time) => (time === undefined ? "" : (time / 1000).toFixed(2)));
    row([call, ...figures, (core / crate).toFixed(1), isMissed ? "MISSED" : ""]);
    return isMissed;
  }).length;
}

await main(async () => {
  await build();
  await needRust();
  const programs = ["--example", "interfaces", "--bin", "pbrain-wuziqi"];
  await run("cargo", ["build", "--release", "--features", "tools", ...programs]);
  /** @type {Core} */
  const core = await import(pathToFileURL(path.join(root, "dist/core.js")).href);
  await core.init();
  const { Rig } = await import("./rig.mjs");
  const browser = await launch("chromium");
  const rig = await Rig.start(browser);
  let missed = 0;
  try {
    // A crowded board has a quick win, so the long search has a board of its own.
    const crowded = inputOf(core, 26, 300, 2000);
    for (const input of [inputOf(core, 15, 20, 2000), crowded, inputOf(core, 26, 20, 100_000)]) {
      missed += print(
        `${input.moves.length} stones on ${input.side}×${input.side}, ${input.nodes} nodes`,
        {
          crate: throughCrate(input),
          core: await throughCore(core, input),
          element: await throughElement(rig, input),
          program: await throughProgram(input),
        },
      );
    }
  } finally {
    await rig.close();
    await browser.close();
  }
  if (missed) throw new ToolError(`${missed} of core's calls are too slow.`);
});
