// npm run e2e [-- --browser NAME] [--grep PATTERN] [SPEC...]: tests dist/ as it stands.
import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { filesIn } from "./lib/files.mjs";
import { main, root, run, ToolError } from "./lib/process.mjs";

const BROWSERS = ["chromium", "firefox"];

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { browser: { type: "string" }, grep: { type: "string" } },
    allowPositionals: true,
  });
  if (!existsSync(path.join(root, "dist"))) throw new ToolError("Run `npm run build` first.");
  if (values.browser && !BROWSERS.includes(values.browser)) {
    throw new ToolError("--browser is firefox or chromium.");
  }
  const specs = filesIn(path.join(root, "tests/e2e"))
    .filter((name) => name.endsWith(".spec.mjs"))
    .filter((name) => positionals.length === 0 || positionals.some((part) => name.includes(part)));
  if (specs.length === 0) throw new ToolError(`No spec is named like ${positionals.join(", ")}.`);
  // The tests mostly wait, so the browsers run side by side, each in one process for all specs.
  const runs = (values.browser ? [values.browser] : BROWSERS).map((browser, index) =>
    run(process.execPath, ["--test-reporter=spec", "tests/e2e/harness/run.mjs", ...specs], {
      minutes: 45,
      result: true,
      env: { E2E_BROWSER: browser, E2E_GREP: values.grep ?? "", E2E_IN_NODE: index ? "" : "yes" },
    }),
  );
  await Promise.allSettled(runs);
  await Promise.all(runs);
});
