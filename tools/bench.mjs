// npm run bench [-- NAME...]: the page's download sizes, speed and memory, in headless Chromium.
import os from "node:os";
import { launch } from "./lib/browsers.mjs";
import { build } from "./lib/build.mjs";
import { main, ToolError } from "./lib/process.mjs";

await main(async () => {
  await build();
  const { Rig } = await import("./bench/rig.mjs");
  const { downloads } = await import("./bench/downloads.mjs");
  const { drawing, idling } = await import("./bench/drawing.mjs");
  const { memory, stopping } = await import("./bench/worker.mjs");
  const { reviewing, reviewingAlone } = await import("./bench/coach.mjs");
  const { storing } = await import("./bench/storing.mjs");
  const { studying } = await import("./bench/study.mjs");

  const all = [
    downloads,
    drawing,
    idling,
    stopping,
    memory,
    reviewing,
    reviewingAlone,
    studying,
    storing,
  ];
  const wanted = process.argv.slice(2);
  const measures = all.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
  if (measures.length < wanted.length) {
    throw new ToolError(`The measures are ${all.map(({ name }) => name).join(", ")}.`);
  }

  const browser = await launch("chromium");
  const load = os.loadavg()[0]?.toFixed(1);
  console.log(
    `${await browser.version()}, ${os.cpus().length} × ${os.cpus()[0]?.model}, load ${load}`,
  );
  let failed = 0;
  try {
    for (const measure of measures) {
      const rig = await Rig.start(browser);
      const figures = await measure(rig).finally(() => rig.close());
      for (const { name, value, unit, limit, ceiling } of figures) {
        const met = limit === undefined || value <= limit;
        const target = limit === undefined ? "" : `at most ${limit}${met ? "" : "  MISSED"}`;
        const figure = Number.isInteger(value) ? `${value}` : value.toFixed(1);
        const guard = ceiling === undefined ? "" : `; fails past ${ceiling}`;
        console.log(`${name.padEnd(62)}${figure.padStart(7)} ${unit.padEnd(3)} ${target}${guard}`);
        if (value > (ceiling ?? limit ?? Infinity)) failed++;
      }
    }
  } finally {
    await browser.close();
  }
  if (failed) throw new ToolError(`${failed} of the figures are too high.`);
});
