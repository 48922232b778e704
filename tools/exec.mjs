// npm run tool -- COMMAND...: runs a command with the project's tools on the PATH.
import { needBrowser } from "./lib/browsers.mjs";
import { main, run, ToolError } from "./lib/process.mjs";
import { needPackages, needRust, needWasmPack } from "./lib/toolchain.mjs";

await main(async () => {
  const [command, ...args] = process.argv.slice(2);
  if (!command) throw new ToolError("Usage: npm run tool -- COMMAND [ARGUMENT...]");
  await needRust();
  if (!["cargo", "python3"].includes(command)) {
    await needPackages();
    await needWasmPack();
    await needBrowser("firefox");
  }
  await run(command, args, { minutes: 0, result: true });
});
