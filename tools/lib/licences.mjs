// The notices that other people's licences ask to go with the code that dist/ holds of theirs.
import fs from "node:fs";
import path from "node:path";
import { output, root, ToolError } from "./process.mjs";
import { WASM_TARGET } from "./toolchain.mjs";

/** @typedef {{ name: string, version: string, license: string, authors?: string[] }} Package */

/** @param {Package} about
 * @param {string} folder */
function noticeOf({ name, version, license, authors = [] }, folder) {
  const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  // Where there is a choice, the short licence is taken.
  const hasMit = files.some((file) => /mit/i.test(file));
  const texts = files
    .filter((file) => !(hasMit && /apache/i.test(file)))
    .map((file) => fs.readFileSync(path.join(folder, file), "utf8").trim());
  const credit = texts.length > 0 ? texts : [`By ${authors.join(", ")}`];
  return [`== ${name} ${version} (${license}) ==`, ...credit, ""].join("\n\n");
}

/** For the crates that can be linked into a WebAssembly module. */
export function crateNotices() {
  const edges = ["--edges", "normal,no-proc-macro", "--prefix", "none"];
  const tree = output("cargo", ["tree", "--locked", "--target", WASM_TARGET, ...edges]);
  const filter = ["--filter-platform", WASM_TARGET];
  const metadata = output("cargo", ["metadata", "--locked", "--format-version=1", ...filter]);
  if (!tree || !metadata)
    throw new ToolError("Cargo could not list the crates for their licences.");
  const linked = new Set(tree.split("\n").map((line) => line.split(" (")[0]));
  /** @type {(Package & { source: string | null, manifest_path: string })[]} */
  const crates = JSON.parse(metadata).packages;
  return crates
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => noticeOf(crate, path.dirname(crate.manifest_path)))
    .join("");
}

/** @param {string[]} inputs the files that went into a bundle, from the project's root */
export function packageNotices(inputs) {
  const folders = inputs.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)]
    .sort()
    .map((name) => path.join(root, name))
    .map((folder) => {
      const about = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
      return noticeOf(about, folder);
    })
    .join("");
}
