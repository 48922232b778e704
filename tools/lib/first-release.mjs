// Builds the first release from its commit, for the tests of what it stored and of its open tabs.
import fs from "node:fs";
import path from "node:path";
import { output, root, run, say, ToolError } from "./process.mjs";
import { cache, needPackages } from "./toolchain.mjs";

const COMMIT = "34231059a5a1be4420c65ce6ab14d4414f22fbec";
/** Its own recipe, without the step that would install its packages. */
const BUILD = `
  await (await import("./tools/lib/wasm.mjs")).buildWasm({ quick: true });
  await (await import("./tools/lib/bundle.mjs")).bundle();`;

/** Builds it once into the per-user cache.
 * @returns {Promise<string>} the folder to serve */
export async function firstRelease() {
  const kept = path.join(cache, `release-${COMMIT}`);
  if (fs.existsSync(kept)) return kept;
  if (output("git", ["cat-file", "-t", COMMIT]) !== "commit") {
    throw new ToolError(
      `The tests build the first release from commit ${COMMIT}, which this clone lacks. ` +
        "In a shallow clone, run `git fetch --unshallow`.",
    );
  }
  await needPackages();
  say(`Building the first release, commit ${COMMIT}`);
  fs.mkdirSync(cache, { recursive: true });
  const source = fs.mkdtempSync(`${kept}.`);
  try {
    await run("git", ["archive", "--output", path.join(source, "source.tar"), COMMIT]);
    await run("tar", ["-xf", "source.tar"], { cwd: source });
    // It has no lock files. Today's hold every crate and package that it needs.
    fs.copyFileSync(path.join(root, "Cargo.lock"), path.join(source, "Cargo.lock"));
    fs.symlinkSync(path.join(root, "node_modules"), path.join(source, "node_modules"), "junction");
    const env = { CARGO_TARGET_DIR: path.join(source, "target") };
    await run(process.execPath, ["--input-type=module", "--eval", BUILD], { cwd: source, env });
    if (!fs.existsSync(kept)) fs.renameSync(path.join(source, "dist"), kept);
  } finally {
    fs.rmSync(source, { recursive: true, force: true });
  }
  return kept;
}
