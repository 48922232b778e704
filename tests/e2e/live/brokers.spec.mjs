// A whole game through each of the brokers that relay/ has a configuration for.
import { spawnSync } from "node:child_process";
import { BROKER_PATH, startMosquitto, startNats } from "../../../tools/lib/brokers.mjs";
import { inChromium } from "../harness/index.mjs";
import { pair, play, serveWithRelay } from "./steps.mjs";

for (const [program, start] of [
  ["mosquitto", startMosquitto],
  ["nats-server", startNats],
]) {
  const isMissing = spawnSync(program, ["-h"], { env: { PATH: BROKER_PATH } }).error;
  if (isMissing && !process.env.E2E_NEEDS_BROKERS) {
    console.log(`${program} is not installed, so no game is played through it.`);
    continue;
  }
  inChromium(`a game is played through ${program}`, async (bench) => {
    const { nodes, stop } = await start();
    bench.cleanUps.push(stop);
    const urls = nodes.map(({ url }) => url);
    await serveWithRelay(bench, urls[0]);
    const { ann, bo, hash } = await pair(bench);
    await play("a1 a2 b1", ann, bo);

    // With both players gone, only what the broker has kept can tell a visitor of the game.
    for (const tab of [ann, bo]) await tab.page.goto("about:blank");
    bench.server.files["relay.json"] = JSON.stringify({ url: urls.at(-1) });
    const third = await bench.openSite({ hash, profile: await bench.newProfile() });
    await third.moveCount(3);

    bench.server.files["relay.json"] = JSON.stringify({ url: urls });
    for (const tab of [ann, bo]) await tab.page.goto(bench.server.url);
    for (const tab of [ann, bo]) await tab.sees("Connected", ".player");
    if (nodes.length > 1) await nodes[0].kill();
    await play("b2 c1 c2 d1 d2 e1", bo, ann);
    await bo.status("Your friend wins");
    await third.status("Black wins");
  });
}
