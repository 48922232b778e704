// Builds the crate's three WebAssembly modules, each into its own folder under pkg/.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { filesIn, fingerprint } from "./files.mjs";
import { root, run, say } from "./process.mjs";
import { cache, cargoOutput, needBindgen, needWasmOpt, WASM_TARGET } from "./toolchain.mjs";

const FOR_SPEED = {
  profile: "release",
  rustflags: "-C target-feature=+simd128",
  // The lowest kilobyte is the far end of the stack, so offsets can be folded into loads.
  opt: ["-O3", "--enable-simd", "--low-memory-unused"],
};
const MODULES = {
  // What the board needs before the first move.
  slim: { profile: "slim", rustflags: "", opt: ["-Oz"], cargo: ["--no-default-features"] },
  // Everything, for core.js and for reading records.
  full: { ...FOR_SPEED, cargo: [] },
  // What the worker needs before the computer's first reply: no record formats.
  engine: { ...FOR_SPEED, cargo: ["--no-default-features", "--features", "engine"] },
};
/** @typedef {keyof typeof MODULES} ModuleName */

// What rustc may emit by default.
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((feature) => `--enable-${feature}`);
const BUILDS_KEPT = 24;

/** The pattern evaluation's weights are part of the module. The networks' are fetched.
 * @param {string} file */
export function isCompiledIn(file) {
  return path.basename(file).startsWith("patterns-");
}

/** Names a build by all that goes into it, this recipe included. */
function sourceFingerprint() {
  const under = (/** @type {string} */ folder) =>
    filesIn(path.join(root, folder)).map((name) => `${folder}/${name}`);
  const sources = ["Cargo.toml", ...under("src"), ...under("weights").filter(isCompiledIn)];
  const contents = sources.flatMap((name) => [name, fs.readFileSync(path.join(root, name))]);
  return fingerprint([...contents, fs.readFileSync(fileURLToPath(import.meta.url))]);
}

/** @param {ModuleName} name
 * @param {boolean} quick
 * @param {string} out */
async function compile(name, quick, out) {
  const { cargo, rustflags, opt, profile: fullProfile } = MODULES[name];
  const profile = quick ? "quick" : fullProfile;
  await needBindgen();
  say(`Compiling the ${name} WebAssembly module`);
  await run("cargo", ["build", "--lib", "--target", WASM_TARGET, "--profile", profile, ...cargo], {
    env: { RUSTFLAGS: rustflags },
  });
  const compiled = path.join(cargoOutput, WASM_TARGET, profile, "wuziqi.wasm");
  const flags = ["--target", "web", "--omit-default-module-path"];
  await run("wasm-bindgen", [compiled, ...flags, "--out-dir", out]);
  if (quick) return;
  await needWasmOpt();
  const wasm = path.join(out, "wuziqi_bg.wasm");
  const strip = ["--strip-debug", "--strip-producers"];
  await run("wasm-opt", [wasm, ...opt, ...FEATURES, ...strip, "-o", wasm]);
}

/** @param {string} store */
function dropOldBuilds(store) {
  const folders = fs.readdirSync(store).map((name) => path.join(store, name));
  folders.sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const folder of folders.slice(BUILDS_KEPT)) fs.rmSync(folder, { recursive: true });
}

/** Finished builds are kept in the per-user cache, so unchanged Rust is never compiled twice.
 * @param {{ quick?: boolean, modules?: ModuleName[] }} options
 *   `quick` trades size and some speed for a short build */
export async function buildWasm({ quick = false, modules = ["slim", "full", "engine"] } = {}) {
  const store = path.join(cache, "wasm");
  const source = sourceFingerprint();
  for (const name of modules) {
    const out = path.join(root, "pkg", name);
    const optimised = path.join(store, `${name}-${source}`);
    const kept = quick && !fs.existsSync(optimised) ? `${optimised}-quick` : optimised;
    fs.rmSync(out, { recursive: true, force: true });
    if (fs.existsSync(kept)) {
      fs.cpSync(kept, out, { recursive: true });
      continue;
    }
    if (quick && name === "engine" && modules.includes("full")) {
      fs.cpSync(path.join(root, "pkg/full"), out, { recursive: true });
      continue;
    }
    await compile(name, quick, out);
    // A file edited while the compiler ran would give this build the wrong name.
    if (sourceFingerprint() !== source) continue;
    const partial = `${kept}.${process.pid}`;
    fs.cpSync(out, partial, { recursive: true });
    if (fs.existsSync(kept)) fs.rmSync(partial, { recursive: true });
    else fs.renameSync(partial, kept);
    dropOldBuilds(store);
  }
}
