// Reloads, second tabs, and relays that are missing or die.
import { startEmbedded } from "../../../tools/lib/brokers.mjs";
import { assert, inChromium } from "../harness/index.mjs";
import { invite, pair, play, relayHere } from "./steps.mjs";

/** Runs in the page: the socket that is in use stays open, and nothing sent on it arrives. */
function changeNetwork() {
  const { send } = WebSocket.prototype;
  let dead;
  WebSocket.prototype.send = function (data) {
    dead ??= this;
    if (this !== dead) send.call(this, data);
  };
}

inChromium("a game across browsers outlasts a killed relay and a dead socket", async (bench) => {
  let relay = await startEmbedded();
  bench.cleanUps.push(() => relay.stop());
  const [{ port }] = relay.nodes;
  const server = { url: `http://127.0.0.1:${port}/` };
  const profile = await bench.newProfile(bench.browserName === "firefox" ? "chromium" : "firefox");
  const { ann, bo } = await pair(bench, {}, { host: { server }, guest: { server, profile } });
  await play("a1 a2", ann, bo);

  await relay.stop();
  await bo.sees("No connection", ".detail");
  await ann.click("b1");
  await ann.sees("Your move is kept, and will be sent", ".detail");
  relay = await startEmbedded(port);
  await play("b2 c1", bo, ann);
  await bo.reload();
  await bo.sees("Connected", ".player");
  await bo.page.evaluate(changeNetwork);
  await play("c2 d1 d2 e1", bo, ann);
  await ann.status("You win");
  await bo.status("Your friend wins");
});

inChromium("friends who are never there at the same time can play", async (bench) => {
  const relay = await relayHere(bench);
  const hers = await bench.newProfile();
  const his = await bench.newProfile();
  let ann = await bench.openSite({ profile: hers });
  const hash = await invite(ann);
  await ann.press("Close");
  await ann.click("a1");
  await ann.page.close();

  relay.stop();
  await relay.start();
  let bo = await bench.openSite({ hash, profile: his });
  await bo.sees("not on the relay just now", "dialog");
  await bo.reload();
  await bo.sees("not on the relay just now", "dialog");
  ann = await bench.openSite({ profile: hers });
  await bo.sees("Connected", ".player");
  await ann.page.close();
  await bo.sees("Away", ".player");
  await bo.click("b2");
  await bo.newGame({ opponent: "human" });
  await bo.page.close();

  ann = await bench.openSite({ profile: hers });
  await ann.moveCount(2);
  await ann.click("c3");
  bo = await bench.openSite({ hash, profile: his });
  await bo.status("Your move, White");
  assert.equal(await bo.moves(), "a1 b2 c3");
});

inChromium("one seat in two tabs is played in one of them at a time", async (bench) => {
  await relayHere(bench);
  const { ann, bo, hash } = await pair(bench);
  const second = await bench.openSite({ hash });
  await second.sees("Connected", ".player");
  await ann.page.bringToFront();
  await ann.status("This game is open in another tab");
  await ann.click("e5");
  await second.page.bringToFront();
  await play("a1 a2", second, bo);
  await ann.page.bringToFront();
  await ann.until(() => ann.moves(), "a1 a2");
  await ann.press("Continue here");
  await play("b1 b2", ann, bo);
  await second.status("This game is open in another tab");
  await ann.page.close();
  await play("c1", second, bo);
  assert.equal(await bo.moves(), "a1 a2 b1 b2 c1");
});

inChromium("with no relay, or none in reach, the game is offered by link", async (bench) => {
  const relay = await relayHere(bench);
  const { files } = bench.server;
  const working = files["relay.json"];
  const tab = await bench.openSite({ hash: "#live1-cut" });
  await tab.sees("cut off or has been altered", ".notice");

  files["relay.json"] = "{}";
  await tab.newGame({ opponent: "live", preset: "renju", you: "second" });
  await tab.sees("relay.json does not name", "dialog");
  await tab.press("Cancel");
  delete files["relay.json"];
  await tab.newGame();
  await tab.sees("This site has no relay", "dialog");
  await tab.press("Play by link");
  await tab.status("Now send the link to your friend");
  await tab.sees("Renju", "header");

  files["relay.json"] = working;
  relay.stop();
  await tab.newGame({ you: "first" });
  await tab.sees(/out of reach[\s\S]*Play by link/, "dialog");
  await relay.start();
  await tab.sees("when your friend opens this link", "dialog");
  await tab.press("Close");
  await tab.click("h8");
  relay.stop();
  await tab.press("Continue by link");
  await tab.press("Continue by link");
  await tab.status("Now send the link to your friend");
  assert.equal(await tab.moves(), "h8");
});
