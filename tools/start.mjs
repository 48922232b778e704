// npm start [-- --quick --port N --host]
import { build } from "./lib/build.mjs";
import { main } from "./lib/process.mjs";

await main(async () => {
  await build({ quick: process.argv.includes("--quick") });
  process.argv = process.argv.filter((argument) => argument !== "--quick");
  await import("./cli.mjs");
});
