// npm run unit [-- NAME...]: the TypeScript's tests that need no browser, on the modules in pkg/.
import fs from "node:fs";
import path from "node:path";
import { filesIn } from "./lib/files.mjs";
import { main, root, run, ToolError } from "./lib/process.mjs";

/** A file whose test waits for ever fails after this long. */
const TIMEOUT_MS = 300_000;

await main(async () => {
  const wanted = process.argv.slice(2);
  const names = filesIn(path.join(root, "tests/unit"))
    .filter((name) => name.endsWith(".test.mjs"))
    .filter((name) => wanted.length === 0 || wanted.some((part) => name.includes(part)));
  if (names.length === 0) throw new ToolError(`No test is named like ${wanted.join(", ")}.`);
  if (!fs.existsSync(path.join(root, "dist"))) throw new ToolError("Run `npm run build` first.");
  const { bundleForNode } = await import("./lib/bundle.mjs");
  const entries = names.map((name) => `tests/unit/${name}`);
  const files = await bundleForNode(entries, path.join(root, "pkg/unit"));
  const options = ["--test", "--test-reporter=spec", `--test-timeout=${TIMEOUT_MS}`];
  await run(process.execPath, [...options, ...files], { result: true });
});
