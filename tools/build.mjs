// npm run build [-- --quick]
import { build } from "./lib/build.mjs";
import { main } from "./lib/process.mjs";

await main(() => build({ quick: process.argv.includes("--quick") }));
