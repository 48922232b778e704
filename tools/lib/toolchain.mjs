// Finds or installs the tools, and puts them on this process's PATH. It prefers what is already
// there and fits, then conda-forge, then rustup. What it installs goes into a per-user cache.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { output, root, run, say, ToolError, timed, which } from "./process.mjs";

export const cache = path.resolve(
  process.env.WUZIQI_CACHE ||
    path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache"), "wuziqi"),
);

/** The modules are built by exactly these, so that any machine makes the same files. */
export const PINNED = { rust: "1.96.0", binaryen: "121" };

const CONDA_PACKAGES = [
  `rust=${PINNED.rust}`,
  `rust-std-wasm32-unknown-unknown=${PINNED.rust}`,
  "wasm-pack=0.14",
  `binaryen=${PINNED.binaryen}`,
  "firefox=157",
  "geckodriver=0.37",
];
/** Where cargo puts what it builds. */
export const cargoOutput = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const WASM_TARGET = "wasm32-unknown-unknown";

const manifest = readFileSync(path.join(root, "Cargo.toml"), "utf8");
const bindgenVersion = manifest.match(/^wasm-bindgen = "=(.+)"/m)?.[1];

/** @param {string} folder */
export function addToPath(folder, first = true) {
  const parts = [folder, process.env.PATH];
  process.env.PATH = (first ? parts : parts.reverse()).join(path.delimiter);
}

function rustFits() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return (
    output("rustc", ["--version"]).startsWith(`rustc ${PINNED.rust} `) && existsSync(libraries)
  );
}

/** Installs the conda-forge environment if need be.
 * @returns {Promise<string | undefined>} its folder, or nothing where conda cannot be used */
async function condaEnvironment() {
  const prefix = path.join(cache, "env");
  const programs = ["cargo", "wasm-pack", "wasm-opt", "firefox", "geckodriver"];
  if (programs.every((name) => existsSync(path.join(prefix, "bin", name)))) return prefix;
  const conda = ["micromamba", "mamba", "conda"].find(which);
  if (!conda || process.platform === "win32") return undefined;
  say(`Installing Rust, wasm-pack, binaryen and Firefox from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ["--override-channels", "-c", "conda-forge"];
  try {
    await run(conda, ["create", "-y", "-p", prefix, ...channel, ...CONDA_PACKAGES], {
      minutes: 20,
    });
    return prefix;
  } catch (error) {
    rmSync(prefix, { recursive: true, force: true });
    if (!which("rustup")) throw error;
    say("conda-forge did not work, so trying rustup");
    return undefined;
  }
}

/** Does what activating the environment does for Rust: without it there is no linker.
 * @param {string} prefix */
function activate(prefix) {
  addToPath(path.join(prefix, "bin"));
  const scripts = path.join(prefix, "etc/conda/activate.d");
  for (const name of existsSync(scripts) ? readdirSync(scripts) : []) {
    const script = readFileSync(path.join(scripts, name), "utf8");
    for (const [, key = "", value] of script.matchAll(/^export (CARGO_\w+)=(.+)$/gm)) {
      process.env[key] = value;
    }
  }
}

/** Cargo and rustc, able to build for the browser. */
export async function needRust() {
  if (rustFits()) return;
  const prefix = await condaEnvironment();
  if (prefix) return activate(prefix);
  if (!which("rustup")) {
    throw new ToolError("Building needs Rust. Install rustup or micromamba, then try again.");
  }
  process.env.RUSTUP_TOOLCHAIN = PINNED.rust;
  if (rustFits()) return;
  say(`Installing Rust ${PINNED.rust} with rustup`);
  const parts = ["--profile", "minimal", "--component", "clippy,rustfmt", "--target", WASM_TARGET];
  await run("rustup", ["toolchain", "install", PINNED.rust, ...parts], { minutes: 15 });
}

/** @param {string} crate
 * @param {string} version
 * @param {string} program
 * @param {string[]} extraFlags */
async function cargoInstall(crate, version, program, extraFlags = []) {
  const folder = path.join(cache, `${program}-${version}`);
  addToPath(path.join(folder, "bin"));
  if (which(program)?.startsWith(folder)) return;
  // Optimising these programs takes far longer than they ever run.
  const flags = ["--debug", "--locked", "--root", folder, ...extraFlags];
  const installing = run("cargo", ["install", crate, "--version", version, ...flags], {
    minutes: 45,
    quiet: true,
    background: true,
    // A folder of its own lets it run beside the project's build.
    env: { CARGO_PROFILE_DEV_DEBUG: "false", CARGO_TARGET_DIR: path.join(folder, "target") },
  });
  await timed(`Building ${crate} ${version} into ${folder}, once`, installing);
  rmSync(path.join(folder, "target"), { recursive: true });
}

/** @param {string} program
 * @returns {Promise<boolean>} whether the program is now on the PATH */
export async function fromPathOrConda(program) {
  if (which(program)) return true;
  const prefix = await condaEnvironment();
  if (prefix) addToPath(path.join(prefix, "bin"), false);
  return Boolean(prefix);
}

/** The wasm-bindgen program, which must be of the very version of the crate. */
export async function needBindgen() {
  await needRust();
  if (output("wasm-bindgen", ["--version"]) === `wasm-bindgen ${bindgenVersion}`) return;
  // Its one default feature is TLS, which only a browser on another machine would need.
  const flags = ["--no-default-features"];
  await cargoInstall("wasm-bindgen-cli", `${bindgenVersion}`, "wasm-bindgen", flags);
}

export async function needWasmOpt() {
  const fits = () => output("wasm-opt", ["--version"]).match(/\d+/)?.[0] === PINNED.binaryen;
  if (!which("wasm-opt")) await fromPathOrConda("wasm-opt");
  if (fits()) return;
  const folder = path.join(cache, `binaryen-${PINNED.binaryen}`);
  addToPath(path.join(folder, "node_modules", ".bin"));
  if (which("wasm-opt")?.startsWith(folder)) return;
  say(`Installing binaryen into ${folder}`);
  await run("npm", ["install", "--prefix", folder, `binaryen@${PINNED.binaryen}.0.0`], {
    minutes: 10,
  });
}

/** All that `wasm-pack test` calls, bar the browser. */
export async function needWasmPack() {
  await needBindgen();
  if (!(await fromPathOrConda("wasm-pack"))) await cargoInstall("wasm-pack", "0.14.0", "wasm-pack");
  if (!(await fromPathOrConda("geckodriver"))) {
    await cargoInstall("geckodriver", "0.36.0", "geckodriver");
  }
}

/** The dependencies of package.json, at the versions of the lock file. */
export async function needPackages() {
  const read = (/** @type {string} */ folder) => {
    const file = path.join(root, folder, "package.json");
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  };
  const { dependencies, devDependencies } = read(".");
  // The version of an alias follows its last "@".
  const isInstalled = (/** @type {[string, string]} */ [name, version]) =>
    read(`node_modules/${name}`).version === version.split("@").at(-1);
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  say("Installing the npm packages");
  const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  // Under `npm pack --dry-run` or `npm install --global`, npm would pass those flags on.
  await run("npm", ["install", ...flags, "--dry-run=false", "--global=false"], { minutes: 10 });
}
