#!/usr/bin/env node
// The `wuziqi` command of the installed package.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serveGame } from "./lib/server.mjs";

const USAGE = `Usage:
  wuziqi [--port N]   serve the game and its relay on this computer, and print the address
  wuziqi --host       also let other devices on your network reach them
      --data PLACE    keep live games in this folder (~/.wuziqi), or at redis://HOST:PORT
  wuziqi copy DIR     write the game's static files into the folder DIR
      --embed         only those that <wuziqi-board> needs
  wuziqi render FILE  write a record's position as SVG, to standard output or to --out FILE
      --move N  --crop a1:g7  --theme wood|paper|book  --marks "a2:A e2:triangle"
      --numbers off|N  --coordinates off  --game N  --size 15  --rule renju`;
const dist = fileURLToPath(new URL("../dist", import.meta.url));

/** wuziqi.js, whatever it or one of its scripts can ask for, and their licences. */
function elementFiles() {
  const all = readdirSync(dist);
  const needed = new Set(["wuziqi.js", "wuziqi-licences.txt"]);
  for (const name of needed) {
    const script = name.endsWith(".js") ? readFileSync(path.join(dist, name), "utf8") : "";
    for (const other of all.filter((other) => script.includes(`"./${other}`))) needed.add(other);
  }
  return [...needed];
}

function siteFiles() {
  return readdirSync(dist).filter((name) => !/\.d\.ts$|^render\.js$/.test(name));
}

/** @param {string} folder
 * @param {{ embed?: boolean }} options */
function copy(folder, { embed }) {
  const ours = embed ? elementFiles() : siteFiles();
  const page = path.join(folder, "index.html");
  const isEarlierCopy =
    existsSync(page) &&
    readFileSync(page, "utf8").includes('name="application-name" content="Wuziqi"');
  // A name with "wuziqi" or a hash in it is nobody else's, and the weights join what is there.
  const own = /^wuziqi|^weights$|-\w{8,}\./;
  const clash = ours.find((name) => !own.test(name) && existsSync(path.join(folder, name)));
  if (clash && !isEarlierCopy) {
    throw new Error(
      `${path.join(folder, clash)} exists and is not Wuziqi's, so nothing was written. ` +
        `Give the game a folder of its own, such as ${path.join(folder, "wuziqi")}.`,
    );
  }
  for (const name of ours) {
    cpSync(path.join(dist, name), path.join(folder, name), { recursive: true });
  }
  console.log(
    embed
      ? `Wrote the board to ${folder}. Load its wuziqi.js as a module, and use <wuziqi-board>.`
      : `Wrote the game to ${folder}. Open its index.html, or embed with its wuziqi.js.`,
  );
}

/** @param {string[]} args */
async function render(args) {
  const text = /** @type {const} */ ({ type: "string" });
  const names = "move crop theme marks numbers coordinates game size rule out".split(" ");
  const options = Object.fromEntries(names.map((name) => [name, text]));
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file, ...rest] = positionals;
  if (!file || rest.length > 0) throw new Error(`render takes one file.\n${USAGE}`);
  const renderer = await import(`${new URL("../dist/render.js", import.meta.url)}`);
  const { svg, warnings } = await renderer.render(readFileSync(file), values);
  for (const warning of warnings) console.error(`${file}: ${warning}`);
  if (values.out) writeFileSync(values.out, svg);
  else process.stdout.write(svg);
}

async function serveOrCopy() {
  const { values, positionals } = parseArgs({
    options: {
      port: { type: "string" },
      host: { type: "boolean" },
      data: { type: "string" },
      embed: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
    allowPositionals: true,
  });
  const [command, folder, ...rest] = positionals;
  if (values.help) console.log(USAGE);
  else if (values.embed && command !== "copy") throw new Error(`--embed goes with copy.\n${USAGE}`);
  else if (command === undefined) await serveGame(dist, values);
  else if (command !== "copy") throw new Error(`Unknown command "${command}".\n${USAGE}`);
  else if (!folder || rest.length > 0) throw new Error(`copy takes one folder.\n${USAGE}`);
  else copy(folder, values);
}

try {
  const [command, ...args] = process.argv.slice(2);
  await (command === "render" && !args.includes("--help") ? render(args) : serveOrCopy());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
