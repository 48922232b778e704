// Other tabs and devices, and relays that are missing or die.
import { assert, inChromium } from "../harness/index.mjs";
import { linkShown, pair, play, relayHere } from "./steps.mjs";

/** Runs in the page: the socket that is in use stays open, and nothing sent on it arrives. */
function changeNetwork() {
  const { send } = WebSocket.prototype;
  let dead;
  WebSocket.prototype.send = function (data) {
    dead ??= this;
    if (this !== dead) send.call(this, data);
  };
}

/** Runs in the page. */
function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

inChromium(
  "a game outlasts a dead socket and an emptied relay, and a five waits",
  async (bench) => {
    const relay = await relayHere(bench);
    const { ann, bo } = await pair(bench);
    await play("a1 a2 b1", ann, bo);
    await bo.page.evaluate(changeNetwork);
    await bo.click("b2");
    await bo.skip(9000);
    await play("c1 c2 d1 d2", ann, bo);

    await relay.stop();
    await ann.click("e1");
    await ann.status("Confirming the result…");
    await ann.reload();
    await ann.sees("Your move is kept, and will be sent", ".detail");
    await relay.start("another file");
    await ann.status("You win");
    await bo.status("Your friend wins");
  },
);

inChromium("a seat goes on in another tab, and on another device", async (bench) => {
  await relayHere(bench);
  const { ann, bo, hash } = await pair(bench);
  const second = await bench.openSite({ hash });
  await second.sees("Connected", ".player");
  await play("a1 a2", second, bo);
  await ann.page.bringToFront();
  await ann.status("This game is open in another tab");
  await ann.until(() => ann.moves(), "a1 a2");
  await ann.press("Continue here");
  await play("b1", ann, bo);

  await bo.menu("Continue on another device");
  const link = await linkShown(bo);
  await bo.page.close();
  const app = await bench.openSite({ profile: await bench.newProfile() });
  await app.page.evaluate(paste, `Here: ${bench.server.url}${link}.`);
  await app.moveCount(3);
  await play("b2", app, ann);
  await ann.page.close();
  await second.page.bringToFront();
  await play("c1", second, app);
  assert.equal(await app.moves(), "a1 a2 b1 b2 c1");
});

inChromium("with no relay live play is not offered, and a game goes on by link", async (bench) => {
  const relay = await relayHere(bench);
  const { ann, bo } = await pair(bench);
  await play("a1 a2", ann, bo);
  await relay.stop();
  await ann.sees("No connection", ".detail");
  await ann.click("b1");
  await ann.skip(11_000);
  await ann.press("Continue by link");
  await ann.press("Continue by link", "dialog[open]");
  await ann.status("Now send the link to your friend");
  await ann.menu("Share");
  await bo.follow(await linkShown(ann));
  await bo.status("Your move, White");
  assert.equal(await bo.moves(), "a1 a2 b1");

  delete bench.server.files["relay.json"];
  await bo.press("New game");
  const opponents = (radios) => radios.map(({ value }) => value).join(" ");
  await bo.until(() => bo.page.$$eval("[name=opponent]", opponents), /^(?!.*live).*link/);
});
