// npm run bench:records [-- LIBRARY...]: the time and memory that large records take. Any RenLib
// libraries given, gzipped or not, are measured after the made-up files.
import os from "node:os";
import { build } from "../lib/build.mjs";
import { main, run } from "../lib/process.mjs";

await main(async () => {
  await build();
  const load = os.loadavg()[0]?.toFixed(1);
  console.log(`Node ${process.version}, ${os.cpus()[0]?.model}, load ${load}`);
  const options = { minutes: 30, result: true };
  await run(process.execPath, ["tools/bench/records/reading.mjs"], options);
  const libraries = process.argv.slice(2);
  await run(process.execPath, ["tools/bench/records/library.mjs", ...libraries], options);
});
