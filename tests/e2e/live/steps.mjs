// What the tests of live games share.
import { attachRelay } from "../../../tools/lib/relay/index.mjs";
import { listen } from "../../../tools/lib/server.mjs";
import { temporaryFolder } from "../../../tools/lib/test-relays.mjs";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

/** Serves the site as a static host would, under a strict policy, with a relay elsewhere. */
async function serveWithRelay(bench, url) {
  const headers = { "Content-Security-Policy": `${POLICY}; connect-src 'self' ws://127.0.0.1:*` };
  bench.server = await bench.serve({ headers, files: { "relay.json": JSON.stringify({ url }) } });
}

/** The relay in this process. After `stop`, `start` brings it back with what its file holds. */
export async function relayHere(bench) {
  const { server, port, close } = await listen((_, response) => response.writeHead(404).end());
  const { folder, remove } = temporaryFolder();
  const relay = {
    connections: 0,
    async start(file = "messages") {
      relay.stop = await attachRelay(server, `${folder}/${file}`);
    },
  };
  server.on("connection", () => relay.connections++);
  await relay.start();
  bench.cleanUps.push(remove, close, () => relay.stop());
  await serveWithRelay(bench, `ws://127.0.0.1:${port}/mqtt`);
  return relay;
}

export async function linkShown(tab) {
  const read = () => tab.query("textarea", null, ([box]) => box?.value);
  return new URL(await tab.until(read)).hash;
}

export async function invite(tab, choices = {}) {
  await tab.newGame({ opponent: "live", preset: "mini", ...choices });
  return linkShown(tab);
}

/** A host and a guest, each in a browser profile of their own, with the game begun. */
export async function pair(bench, choices, { host = {}, guest = {} } = {}) {
  const ann = await bench.openSite(host);
  const hash = await invite(ann, choices);
  const bo = await bench.openSite({ hash, profile: await bench.newProfile(), ...guest });
  for (const tab of [ann, bo]) await tab.sees("Connected", ".player");
  await ann.until(() => ann.text("dialog"), "");
  return { ann, bo, hash };
}

/** Plays moves in turn from the first tab, each once the one before has arrived. */
export async function play(moves, ...tabs) {
  for (const [index, move] of moves.split(" ").entries()) {
    const [mover, friend] = [tabs[index % 2], tabs[(index + 1) % 2]];
    await mover.status(/^Your move/);
    await mover.click(move);
    await friend.until(() => friend.moves(), new RegExp(`${move}$`));
  }
}
