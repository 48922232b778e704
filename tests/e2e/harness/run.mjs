// Loads the specs named on the command line into this one process, and runs their tests.
import { after, describe, it } from "node:test";
import { closeBrowsers, registered } from "./index.mjs";

const tests = [];
for (const spec of process.argv.slice(2)) {
  await import(`../${spec}`);
  tests.push(...registered.splice(0).map((test) => ({ ...test, spec })));
}
if (tests.length === 0 && process.env.E2E_MUST_RUN) throw new Error("No test was selected.");

describe("end to end", { concurrency: Number(process.env.E2E_JOBS) }, () => {
  after(closeBrowsers);
  for (const { spec, name, run } of tests) {
    it(`${spec.replace(".spec.mjs", "")}: ${name}`, { timeout: 900_000 }, run);
  }
});
