#!/usr/bin/env node
// The `wuziqi` command of the installed package.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serveGame } from "./lib/server.mjs";

const USAGE = `Usage:
  wuziqi [--port N]   serve the game and its relay on this computer, and print the address
  wuziqi --host       also let other devices on your network reach them
  wuziqi copy DIR     write the game's static files into the folder DIR`;
const dist = fileURLToPath(new URL("../dist", import.meta.url));

/** @param {string} folder */
function copy(folder) {
  const ours = readdirSync(dist).filter((name) => !name.endsWith(".d.ts"));
  const page = path.join(folder, "index.html");
  const isEarlierCopy =
    existsSync(page) &&
    readFileSync(page, "utf8").includes('name="application-name" content="Wuziqi"');
  // Only these names are common enough to be somebody else's.
  const common = /^(index|examples|sw|core|manifest|icon)\b/;
  const clash = ours.find((name) => common.test(name) && existsSync(path.join(folder, name)));
  if (clash && !isEarlierCopy) {
    throw new Error(
      `${path.join(folder, clash)} exists and is not Wuziqi's, so nothing was written. ` +
        `Give the game a folder of its own, such as ${path.join(folder, "wuziqi")}.`,
    );
  }
  for (const name of ours) {
    cpSync(path.join(dist, name), path.join(folder, name), { recursive: true });
  }
  console.log(`Wrote the game to ${folder}. Open its index.html, or embed with its wuziqi.js.`);
}

try {
  const { values, positionals } = parseArgs({
    options: {
      port: { type: "string" },
      host: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
    allowPositionals: true,
  });
  const [command, folder, ...rest] = positionals;
  if (values.help) console.log(USAGE);
  else if (command === undefined) await serveGame(dist, values);
  else if (command !== "copy") throw new Error(`Unknown command "${command}".\n${USAGE}`);
  else if (!folder || rest.length > 0) throw new Error(`copy takes one folder.\n${USAGE}`);
  else copy(folder);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
