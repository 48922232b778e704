// npm run bench:records [-- PART...]: runs the scripts of records/, each in a process of its own.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { build } from "../lib/build.mjs";
import { main, root, run, ToolError } from "../lib/process.mjs";

const FOLDER = path.join(root, "tools/bench/records");

await main(async () => {
  const parts = fs.readdirSync(FOLDER).map((file) => path.basename(file, ".mjs"));
  const wanted = process.argv.slice(2);
  const unknown = wanted.find((name) => !parts.includes(name));
  if (unknown) throw new ToolError(`There is no part ${unknown}, only ${parts.join(", ")}.`);
  await build();
  console.log(
    `Node ${process.version}, ${os.cpus()[0]?.model}, load ${os.loadavg()[0]?.toFixed(1)}`,
  );
  for (const part of wanted.length > 0 ? wanted : parts) {
    console.log(`\n${part}`);
    await run(process.execPath, [path.join(FOLDER, `${part}.mjs`)], { result: true });
  }
});
