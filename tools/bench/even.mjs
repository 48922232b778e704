// npm run bench:even [-- LEARNERS [LEVEL...]]: the even opponent's score against levels as stand-ins.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { bundleForNode } from "../lib/bundle.mjs";
import { main, root } from "../lib/process.mjs";

await main(async () => {
  const [learners = 20, ...levels] = process.argv.slice(2).map(Number);
  const outdir = path.join(root, "pkg/bench-even");
  const [file = ""] = await bundleForNode(["tools/bench/even-games.mjs"], outdir);
  /** @type {typeof import("./even-games.mjs")} */
  const { scoreAgainst } = await import(pathToFileURL(file).href);
  for (const level of levels.length > 0 ? levels : [1, 2, 3, 4, 5, 6]) {
    const { score, games, strength } = scoreAgainst(level, learners);
    const figures = `${(score * 100).toFixed(1)}% of ${games} games, at level ${strength.toFixed(2)}`;
    console.log(`Against level ${level}: ${figures}`);
  }
});
