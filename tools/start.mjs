// npm start [-- --quick --port N --host]
import { build } from "./lib/build.mjs";
import { main, say } from "./lib/process.mjs";

await main(async () => {
  say("Building the game. The first time takes a few minutes; after that, seconds.");
  await build({ quick: process.argv.includes("--quick") });
  process.argv = process.argv.filter((argument) => argument !== "--quick");
  await import("./cli.mjs");
});
