// npm run lint [-- --web]: formatting, lints, types and unused code. `--web` leaves out the Rust.
import { existsSync } from "node:fs";
import path from "node:path";
import { layerFaults } from "./lib/layers.mjs";
import { main, root, run, say, ToolError } from "./lib/process.mjs";
import { addToPath, needPackages, needRust, WASM_TARGET } from "./lib/toolchain.mjs";
import { buildWasm } from "./lib/wasm.mjs";

await main(async () => {
  const webOnly = process.argv.includes("--web");
  await needPackages();
  addToPath(path.join(root, "node_modules", ".bin"));
  say("Biome");
  await run("biome", ["ci", "--error-on-warnings"]);
  say("Layers of www/");
  const faults = layerFaults();
  if (faults.length > 0) throw new ToolError(faults.join("\n"));
  // The page's types come from the modules. A quick build would give each of them every feature.
  if (!webOnly || !existsSync(path.join(root, "pkg/engine"))) await buildWasm();
  say("TypeScript");
  await run("tsc", ["-p", "."]);
  await run("tsc", ["-p", "www/site/offline"]);
  say("Unused files, exports and packages");
  await run("knip", ["--no-progress"]);
  if (webOnly) return;

  await needRust();
  say("rustfmt and Clippy");
  await run("cargo", ["fmt", "--check"]);
  // Features only add code, so these two runs see all of it.
  for (const flags of [["--all-features"], ["--target", WASM_TARGET]]) {
    await run("cargo", ["clippy", "--all-targets", ...flags, "--", "-D", "warnings"]);
  }
});
