// npm test: the Rust tests natively and in Firefox, the page's tests in Node, and the built site.
import { needBrowser } from "./lib/browsers.mjs";
import { build } from "./lib/build.mjs";
import { main, run, timed, together } from "./lib/process.mjs";
import { needWasmPack } from "./lib/toolchain.mjs";

const options = { result: true };

async function testPage() {
  await timed("Tests of the page in Node", run(process.execPath, ["tools/unit.mjs"], options));
  await timed("End-to-end tests", run(process.execPath, ["tools/e2e.mjs"], options));
}

async function testRust() {
  // A plain `cargo test` would also compile the tools, which have no tests.
  for (const kind of ["--tests", "--doc"]) {
    const args = ["test", "--quiet", "--features", "tools", kind];
    await timed(`cargo test ${kind}`, run("cargo", args, options));
  }
  const args = ["test", "--headless", "--firefox"];
  await timed("Rust tests in Firefox", run("wasm-pack", args, { quiet: true }));
}

await main(async () => {
  await build();
  await needWasmPack();
  await needBrowser("firefox");
  await needBrowser("chromium");
  await timed("All tests", together([testRust(), testPage()]));
});
