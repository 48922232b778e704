import { say, together } from "./process.mjs";
import { needPackages } from "./toolchain.mjs";
import { buildWasm } from "./wasm.mjs";

/** Sets up whatever is missing, and writes dist/.
 * @param {{ quick?: boolean }} options */
export async function build(options = {}) {
  await together([needPackages(), buildWasm(options)]);
  // Imported late, because it needs the packages.
  const { bundle } = await import("./bundle.mjs");
  await bundle();
  say("Built dist/");
}
