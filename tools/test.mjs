// npm test: the Rust tests natively and in Firefox, then the built site in both browsers.
import { needBrowser } from "./lib/browsers.mjs";
import { build } from "./lib/build.mjs";
import { main, run, say } from "./lib/process.mjs";
import { needWasmPack } from "./lib/toolchain.mjs";

await main(async () => {
  await build();
  await needWasmPack();
  await needBrowser("firefox");
  await needBrowser("chromium");
  const options = { minutes: 45, result: true };
  say("Rust tests, native");
  await run("cargo", ["test", "--features", "tools"], options);
  say("Rust tests, in Firefox");
  await run("wasm-pack", ["test", "--headless", "--firefox"], options);
  say("TypeScript unit tests");
  await run(process.execPath, ["tools/unit.mjs"], options);
  say("End-to-end tests");
  await run(process.execPath, ["tools/e2e.mjs"], options);
});
