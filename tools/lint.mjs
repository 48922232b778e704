// npm run lint [-- --web]: formatting, lints and types. `--web` leaves out the Rust.
import { existsSync } from "node:fs";
import path from "node:path";
import { main, root, run, say } from "./lib/process.mjs";
import { addToPath, needPackages, needRust, WASM_TARGET } from "./lib/toolchain.mjs";
import { buildWasm } from "./lib/wasm.mjs";

await main(async () => {
  const webOnly = process.argv.includes("--web");
  await needPackages();
  addToPath(path.join(root, "node_modules", ".bin"));
  say("Biome");
  await run("biome", ["ci", "--error-on-warnings"]);
  // The page's types come from the modules.
  if (!webOnly || !existsSync(path.join(root, "pkg/engine"))) await buildWasm({ quick: true });
  say("TypeScript");
  await run("tsc", ["-p", "."]);
  await run("tsc", ["-p", "www/site/offline"]);
  if (webOnly) return;

  await needRust();
  say("rustfmt and Clippy");
  await run("cargo", ["fmt", "--check"]);
  for (const flags of [
    ["--all-targets", "--all-features"],
    ["--all-targets", "--target", WASM_TARGET],
    ["--lib", "--no-default-features", "--target", WASM_TARGET],
  ]) {
    await run("cargo", ["clippy", ...flags, "--", "-D", "warnings"]);
  }
});
