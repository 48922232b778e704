// npm run e2e [-- --browser NAME] [--grep PATTERN] [SPEC...]: tests dist/ as it stands.
import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { filesIn } from "./lib/files.mjs";
import { main, root, run, ToolError } from "./lib/process.mjs";

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { browser: { type: "string" }, grep: { type: "string" } },
    allowPositionals: true,
  });
  if (!existsSync(path.join(root, "dist"))) throw new ToolError("Run `npm run build` first.");
  if (![undefined, "firefox", "chromium"].includes(values.browser)) {
    throw new ToolError("--browser is firefox or chromium.");
  }
  const specs = filesIn(path.join(root, "tests/e2e"))
    .filter((name) => name.endsWith(".spec.mjs"))
    .filter((name) => positionals.length === 0 || positionals.some((part) => name.includes(part)));
  if (specs.length === 0) throw new ToolError(`No spec is named like ${positionals.join(", ")}.`);
  // One process runs all specs, so that each browser starts only once.
  await run(process.execPath, ["--test-reporter=spec", "tests/e2e/harness/run.mjs", ...specs], {
    minutes: 45,
    result: true,
    env: { E2E_BROWSER: values.browser ?? "", E2E_GREP: values.grep ?? "" },
  });
});
