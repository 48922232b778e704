// Builds the crate's two WebAssembly modules into pkg/slim and pkg/full.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { filesIn, fingerprint } from "./files.mjs";
import { root, run, say } from "./process.mjs";
import { cache, needBindgen, needWasmOpt, WASM_TARGET } from "./toolchain.mjs";

const MODULES = {
  // What the board needs before the first move.
  slim: { profile: "slim", cargo: ["--no-default-features"], rustflags: "", opt: ["-Oz"] },
  // Adds the record formats, the engine and the coach.
  full: {
    profile: "release",
    cargo: [],
    rustflags: "-C target-feature=+simd128",
    opt: ["-O3", "--enable-simd"],
  },
};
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

/** @param {keyof typeof MODULES} name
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
  const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const compiled = path.join(target, WASM_TARGET, profile, "wuziqi.wasm");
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
 * @param {{ quick?: boolean }} options `quick` trades size and some speed for a short build */
export async function buildWasm({ quick = false } = {}) {
  const store = path.join(cache, "wasm");
  const source = sourceFingerprint();
  for (const name of /** @type {const} */ (["slim", "full"])) {
    const out = path.join(root, "pkg", name);
    const optimised = path.join(store, `${name}-${source}`);
    const kept = quick && !fs.existsSync(optimised) ? `${optimised}-quick` : optimised;
    fs.rmSync(out, { recursive: true, force: true });
    if (fs.existsSync(kept)) {
      fs.cpSync(kept, out, { recursive: true });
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
