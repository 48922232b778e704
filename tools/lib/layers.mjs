// Checks that the folders of www/ import one way, and that no files import each other in a ring.
import fs from "node:fs";
import path from "node:path";
import { filesIn } from "./files.mjs";
import { root } from "./process.mjs";

/** Each may import only from those before it. The files at the top of www/ may import from all. */
const LAYERS = [
  "static",
  "lib",
  "locales",
  "wasm",
  "store",
  "view",
  "ui",
  "engine",
  "play",
  "net",
  "element",
  "features",
  "screens",
  "site",
];
const www = path.join(root, "www");

/** @param {string} target an import's path, from www/
 * @returns {string} the file that it names */
function sourceOf(target) {
  const candidates = [".ts", ".tsx", "/index.ts"].map((ending) => target + ending);
  return candidates.find((file) => fs.existsSync(path.join(www, file))) ?? target;
}

const ANY_IMPORT = /(?:from |import ?\(?)"(\.[^"]+)"/g;
/** Screens may lead to one another, since what loads on demand does not run at the same time. */
const EAGER_IMPORT = /(?:from|import) "(\.[^"]+)"/g;

/** @param {string} file
 * @param {RegExp} pattern
 * @returns {string[]} the files of www/ that it imports, types included */
function importsOf(file, pattern) {
  const source = fs.readFileSync(path.join(www, file), "utf8");
  return [...source.matchAll(pattern)]
    .map(([, target = ""]) => path.posix.join(path.posix.dirname(file), target))
    .filter((target) => !target.startsWith(".."))
    .map(sourceOf);
}

/** @param {string} file */
function rankOf(file) {
  return file.includes("/") ? LAYERS.indexOf(file.split("/")[0] ?? "") : LAYERS.length;
}

/** @param {Map<string, string[]>} graph
 * @returns {string[][]} a ring for each import that closes one */
function ringsIn(graph) {
  /** @type {string[][]} */
  const rings = [];
  const finished = new Set();
  /** @type {(file: string, trail: string[]) => void} */
  const visit = (file, trail) => {
    if (trail.includes(file)) rings.push([...trail.slice(trail.indexOf(file)), file]);
    if (trail.includes(file) || finished.has(file)) return;
    for (const next of new Set(graph.get(file))) visit(next, [...trail, file]);
    finished.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
  return rings;
}

/** @returns {string[]} a line for each fault */
export function layerFaults() {
  const files = filesIn(www).filter((name) => /\.tsx?$/.test(name) && !name.endsWith(".d.ts"));
  const graphOf = (/** @type {RegExp} */ pattern) =>
    new Map(files.map((file) => [file, importsOf(file, pattern)]));
  const strays = files.filter((file) => rankOf(file) < 0).map((file) => `${file} is in no layer`);
  const upwards = [...graphOf(ANY_IMPORT)].flatMap(([file, imports]) =>
    imports
      .filter((target) => rankOf(target) > rankOf(file))
      .map((target) => `${file} imports ${target}, which is in a later layer`),
  );
  const rings = ringsIn(graphOf(EAGER_IMPORT)).map(
    (ring) => `A ring of imports: ${ring.join(" → ")}`,
  );
  return [...strays, ...upwards, ...rings];
}
