// npm run bench:speed: the same searches natively and in the shipped wasm, taken in turns, so that
// a drift in the machine's speed meets all alike.
import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { launch } from "../lib/browsers.mjs";
import { build } from "../lib/build.mjs";
import { main, root, run, ToolError } from "../lib/process.mjs";
import { listen, sendFile } from "../lib/server.mjs";
import { cargoOutput, needRust } from "../lib/toolchain.mjs";

const OPENINGS = 32;
const MOVES = 16;
const SET_UP = ["INFO timeout_turn 30000", "INFO max_node 100000", "START 15"];

/** Something that speaks the Gomocup protocol.
 * @typedef {object} Player
 * @property {string} name
 * @property {(lines: string[]) => Promise<{ reply: string, ms: number }>} ask
 * @property {() => unknown} close */

/** @param {string} name
 * @param {string} command
 * @param {string[]} args
 * @returns {Player} */
function program(name, command, args) {
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  const output = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    name,
    async ask(lines) {
      const start = performance.now();
      child.stdin.write(`${lines.join("\n")}\n`);
      for (let reply = ""; ; ) {
        const { value, done } = await output.next();
        if (done) throw new ToolError(`${name} has stopped.`);
        reply += `${value}\n`;
        if (!value.startsWith("MESSAGE")) return { reply, ms: performance.now() - start };
      }
    },
    close: () => child.kill(),
  };
}

/** Runs in the page.
 * @param {string} folder
 * @returns {Promise<import("../../pkg/full/wuziqi.js").Brain>} */
async function loadBrain(folder) {
  const { Brain, default: init } = await import(`${folder}wuziqi.js`);
  await init({ module_or_path: `${folder}wuziqi_bg.wasm` });
  const weights = await (await fetch("weights/freestyle-1.bin")).arrayBuffer();
  return new Brain(() => new Uint8Array(weights));
}

/** @param {import("../lib/browsers.mjs").BrowserName} name
 * @param {string} url
 * @returns {Promise<Player>} */
async function inBrowser(name, url) {
  const browser = await launch(name);
  const page = await browser.newPage();
  await page.goto(url);
  const brain = await page.evaluateHandle(loadBrain, `${url}pkg/full/`);
  return {
    name: await browser.version(),
    ask: (lines) =>
      brain.evaluate((brain, lines) => {
        const start = performance.now();
        for (const line of lines) brain.hear(line);
        let reply = "";
        for (let said = brain.work(); said.type === "say"; said = brain.work()) reply += said.text;
        return { reply, ms: performance.now() - start };
      }, lines),
    close: () => browser.close(),
  };
}

/** Each as a list of the protocol's points. */
function openings() {
  const file = fs.readFileSync(path.join(root, "tools/lab/openings/freestyle15.txt"), "utf8");
  const point = (/** @type {string} */ offsets) => `${offsets.split(",").map((n) => +n + 7)}`;
  return file.split("\n", OPENINGS).map((line) => line.split(", ").map(point));
}

/** @param {Player[]} players */
async function measure(players) {
  const times = players.map((player) => ({ player, ms: 0 }));
  let nodes = 0;
  for (const moves of openings()) {
    for (const player of players) await player.ask(SET_UP);
    for (let count = 0; count < MOVES; count++) {
      const stones = moves.map((point, index) => `${point},${1 + ((moves.length - index) % 2)}`);
      const answers = new Set();
      for (const time of times) {
        const { reply, ms } = await time.player.ask(["BOARD", ...stones, "DONE"]);
        answers.add(`${reply.match(/nodes (\d+)/)?.[1] ?? 0} ${reply.trim().split("\n").at(-1)}`);
        time.ms += ms;
      }
      const [searched, move] = [...answers][0].split(" ");
      if (answers.size > 1) throw new ToolError(`The searches differ: ${[...answers].join("; ")}`);
      if (move === "ERROR") break;
      nodes += Number(searched);
      moves.push(move);
    }
  }
  return times.map(({ player, ms }) => ({ name: player.name, speed: nodes / ms / 1000 }));
}

await main(async () => {
  await build();
  await needRust();
  await run("cargo", ["build", "--release", "--bin", "pbrain-wuziqi"]);
  const server = await listen((request, response) => {
    if (request.url === "/") response.writeHead(200, { "Content-Type": "text/html" }).end();
    else sendFile(root, request.url ?? "", response);
  });
  const players = [
    program("Native", path.join(cargoOutput, "release/pbrain-wuziqi"), []),
    program(`Node ${process.version}`, process.execPath, [path.join(root, "tools/pbrain.mjs")]),
  ];
  console.log(`${os.cpus()[0]?.model}, load ${os.loadavg()[0]?.toFixed(1)}`);
  try {
    players.push(await inBrowser("chromium", server.url));
    players.push(await inBrowser("firefox", server.url));
    const results = await measure(players);
    for (const { name, speed } of results) {
      const share = ((100 * speed) / (results[0]?.speed ?? 0)).toFixed(1).padStart(6);
      console.log(`${name.padEnd(28)}${speed.toFixed(2)} million nodes a second${share}%`);
    }
  } finally {
    await Promise.all(players.map((player) => player.close()));
    server.close();
  }
});
