// Builds the crate's WebAssembly modules, each into its own folder under pkg/.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { filesIn, fingerprint } from "./files.mjs";
import { crateNotices } from "./licences.mjs";
import { root, run, ToolError, timed, together } from "./process.mjs";
import {
  cache,
  cargoOutput,
  needBindgen,
  needRust,
  needWasmOpt,
  PINNED,
  WASM_TARGET,
} from "./toolchain.mjs";

const FOR_SPEED = {
  profile: "release",
  rustflags: "-C target-feature=+simd128",
  // The lowest kilobyte is the far end of the stack, so offsets can be folded into loads.
  opt: ["-O3", "--enable-simd", "--low-memory-unused"],
};
const RESHAPE = ["--flatten", "--rereloop", "-Oz"];
const FOR_SIZE = {
  profile: "release",
  // A little inlining folds away more than it adds.
  rustflags: "-C opt-level=z -C llvm-args=-inline-threshold=25",
  opt: ["-Oz", ...RESHAPE, ...RESHAPE, "-Oz", "--low-memory-unused", "--zero-filled-memory"],
};
/** Each is built with the Cargo feature of its name. */
const MODULES = {
  // `wuziqi/board`: the game alone.
  board: FOR_SIZE,
  // What a page needs at once: matches, live tables, puzzle attempts, marks and flawless SGF.
  play: FOR_SIZE,
  // What the worker needs before the computer's first reply.
  engine: FOR_SPEED,
  // For core.js, for review and analysis, and for reading and studying records.
  full: FOR_SPEED,
};
const NAMES = /** @type {ModuleName[]} */ (Object.keys(MODULES));
/** One module with every feature, which stands in for them all in a quick build. */
const QUICK = { ...FOR_SPEED, profile: "quick" };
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
const BUILDS_KEPT = 60;

/** The pattern evaluation's weights are part of the module. The networks' are fetched.
 * @param {string} file */
export function isCompiledIn(file) {
  return path.basename(file).startsWith("patterns-");
}

/** Names a build by all that goes into it, this recipe and the compilers included. */
function sourceFingerprint() {
  const under = (/** @type {string} */ folder) =>
    filesIn(path.join(root, folder)).map((name) => `${folder}/${name}`);
  const sources = [
    "Cargo.toml",
    "Cargo.lock",
    ...under("src"),
    ...under("weights").filter(isCompiledIn),
  ];
  const contents = sources.flatMap((name) => [name, fs.readFileSync(path.join(root, name))]);
  const recipe = fs.readFileSync(fileURLToPath(import.meta.url));
  return fingerprint([...contents, recipe, JSON.stringify(PINNED)]);
}

/** Flags that keep this machine's folders out of the panic messages in a module. */
function anonymousPaths() {
  const home = process.env.CARGO_HOME ?? path.join(os.homedir(), ".cargo");
  const sources = path.join(home, "registry", "src");
  const registries = fs.existsSync(sources) ? fs.readdirSync(sources) : [];
  return registries.map((name) => `--remap-path-prefix=${path.join(sources, name)}=crates`);
}

/** @param {ModuleName | "quick"} name
 * @param {string} out gets `wuziqi.wasm`, as the compiler leaves it */
async function compile(name, out) {
  const { rustflags, profile } = name === "quick" ? QUICK : MODULES[name];
  const features = name === "quick" ? "full" : name;
  // Cargo optimises across crates only when a dynamic library is all that it is asked for.
  const what = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", features];
  const flags = [...rustflags.split(" "), ...(name === "quick" ? [] : anonymousPaths())];
  // Stripped of its list of features, a module gets bindings that pass no `externref`. Node 20
  // can crash when it deoptimises a hot loop around a call that returns one.
  const strip = ["--", "-C", "strip=symbols"];
  await run(
    "cargo",
    ["rustc", "--locked", ...what, "--target", WASM_TARGET, "--profile", profile, ...strip],
    { env: { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") } },
  );
  const compiled = path.join(cargoOutput, WASM_TARGET, profile, "wuziqi.wasm");
  fs.cpSync(compiled, path.join(out, "wuziqi.wasm"));
}

/** Gives a compiled module its JavaScript, and optimises it.
 * @param {ModuleName | "quick"} name
 * @param {string} out */
async function finish(name, out) {
  const compiled = path.join(out, "wuziqi.wasm");
  const flags = ["--target", "web", "--omit-default-module-path"];
  await run("wasm-bindgen", [compiled, ...flags, "--out-dir", out]);
  fs.rmSync(compiled);
  fs.writeFileSync(path.join(out, "licences.txt"), crateNotices());
  if (name === "quick") return;
  const wasm = path.join(out, "wuziqi_bg.wasm");
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  await run("wasm-opt", [wasm, ...MODULES[name].opt, ...FEATURES, ...strip, "-o", wasm]);
}

/** @param {string} store */
function dropOldBuilds(store) {
  const folders = fs.readdirSync(store).map((name) => path.join(store, name));
  folders.sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const folder of folders.slice(BUILDS_KEPT)) fs.rmSync(folder, { recursive: true });
}

/** Builds modules into the cache. Compiling one keeps only one core busy, so meanwhile the others
 * install the remaining tools and finish the modules before it.
 * @param {(ModuleName | "quick")[]} names
 * @param {string} source the fingerprint of the sources */
async function buildModules(names, source) {
  await needRust();
  // The crates' folder must exist before `anonymousPaths` can name it.
  await run("cargo", ["fetch", "--locked", "--quiet", "--target", WASM_TARGET]);
  const tools = together([needBindgen(), ...(names.includes("quick") ? [] : [needWasmOpt()])]);
  let compiling = Promise.resolve();
  const builds = names.map(async (name, index) => {
    const out = `${keptAt(name, source)}.${process.pid}`;
    const step = `Compiling the WebAssembly module "${name}" (${index + 1} of ${names.length})`;
    compiling = compiling.then(() => timed(step, compile(name, out)));
    await together([compiling, tools]);
    await timed(`Finishing "${name}"`, finish(name, out));
    if (sourceFingerprint() !== source) {
      throw new ToolError("The Rust sources changed during the build. Start it again.");
    }
    if (fs.existsSync(keptAt(name, source))) fs.rmSync(out, { recursive: true });
    else fs.renameSync(out, keptAt(name, source));
  });
  await together(builds);
  dropOldBuilds(path.join(cache, "wasm"));
}

/** @param {ModuleName | "quick"} name
 * @param {string} source */
function keptAt(name, source) {
  return path.join(cache, "wasm", `${name}-${source}`);
}

/** Finished builds are kept in the per-user cache, so unchanged Rust is never compiled twice.
 * @param {{ quick?: boolean }} options `quick` trades size and some speed for a short build */
export async function buildWasm({ quick = false } = {}) {
  const source = sourceFingerprint();
  // The largest comes first, since it takes longest to finish.
  const wanted = quick ? /** @type {const} */ (["quick"]) : NAMES.toReversed();
  const missing = wanted.filter((name) => !fs.existsSync(keptAt(name, source)));
  if (missing.length > 0) await buildModules(missing, source);
  for (const name of NAMES) {
    const out = path.join(root, "pkg", name);
    fs.rmSync(out, { recursive: true, force: true });
    fs.cpSync(keptAt(quick ? "quick" : name, source), out, { recursive: true });
  }
}
