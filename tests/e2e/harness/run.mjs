// Loads the specs named on the command line into this one process.
import { after, describe } from "node:test";
import { closeBrowsers, registered } from "./index.mjs";

const specs = process.argv.slice(2);
const bodies = new Map();
for (const spec of specs) {
  await import(`../${spec}`);
  bodies.set(spec, registered.splice(0));
}
const isEmpty = [...bodies.values()].flat().length === 0;
if (isEmpty && process.env.E2E_IN_NODE) throw new Error("No test was selected.");

describe("end to end", () => {
  after(closeBrowsers);
  for (const [spec, tests] of bodies) {
    if (tests.length === 0) continue;
    describe(spec, () => {
      for (const register of tests) register();
    });
  }
});
