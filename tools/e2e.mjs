// npm run e2e [-- --browser NAME] [--grep PATTERN] [--jobs N] [SPEC...]: tests dist/ as it stands.
// npm run sweep takes the same, and runs every test in both browsers, at every size and language.
import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { filesIn } from "./lib/files.mjs";
import { main, root, run, ToolError, together } from "./lib/process.mjs";

const BROWSERS = ["chromium", "firefox"];

await main(async () => {
  const { values, positionals } = parseArgs({
    options: {
      browser: { type: "string" },
      grep: { type: "string", default: "" },
      // A test spends part of its time waiting, so there are more of them than cores.
      jobs: { type: "string", default: `${Math.min(os.availableParallelism() + 1, 8)}` },
      sweep: { type: "boolean" },
    },
    allowPositionals: true,
  });
  if (!existsSync(path.join(root, "dist"))) throw new ToolError("Run `npm run build` first.");
  if (values.browser && !BROWSERS.includes(values.browser)) {
    throw new ToolError("--browser is firefox or chromium.");
  }
  if (!/^[1-9]\d*$/.test(values.jobs)) throw new ToolError("--jobs is a number from 1 up.");
  const specs = filesIn(path.join(root, "tests/e2e"))
    .filter((name) => name.endsWith(".spec.mjs"))
    .filter((name) => positionals.length === 0 || positionals.some((part) => name.includes(part)));
  if (specs.length === 0) throw new ToolError(`No spec is named like ${positionals.join(", ")}.`);
  const runs = (values.browser ? [values.browser] : BROWSERS).map((browser, index) =>
    run(process.execPath, ["--test-reporter=spec", "tests/e2e/harness/run.mjs", ...specs], {
      minutes: values.sweep ? 90 : 30,
      result: true,
      env: {
        E2E_BROWSER: browser,
        E2E_GREP: values.grep,
        // Firefox's windows share one keyboard focus.
        E2E_JOBS: browser === "firefox" ? "1" : values.jobs,
        E2E_SWEEP: values.sweep ? "yes" : "",
        E2E_MUST_RUN: index === 0 ? "yes" : "",
      },
    }),
  );
  await together(runs);
});
