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

inChromium("a round that ended on another device is kept as far as it was seen", async (bench) => {
  await relayHere(bench);
  const { ann, bo } = await pair(bench, { preset: "tictactoe" });
  await play("a1 b1", ann, bo);
  await ann.menu("Continue on another device");
  const hash = await linkShown(ann);
  await ann.page.goto("about:blank");
  const phone = await bench.openSite({ hash, profile: await bench.newProfile() });
  await phone.moveCount(2);
  await play("a2 b2 a3", phone, bo);
  await phone.press("Rematch");
  await bo.press("Accept");
  await play("c3", bo, phone);
  await ann.page.goto(bench.server.url);
  await ann.ready();
  await ann.until(() => ann.moves(), "c3");
  await ann.menu("My games");
  await ann.sees(/No result · 2 moves/, ".games-list");
});

inChromium(
  "a reload or a rematch leaves a finished game as it was edited or deleted",
  async (bench) => {
    await relayHere(bench);
    const { ann, bo } = await pair(bench, { preset: "tictactoe" });
    await play("a1 b1 a2 b2 a3", ann, bo);
    await ann.status("You win");
    await ann.menu("My games");
    await ann.clickOn(".games-tools button");
    await ann.fill({ event: "Club night" });
    await ann.press("Save");
    await ann.sees("Club night", ".games-list");
    await ann.reload();
    await bo.press("Rematch");
    await ann.sees("There is an offer", "#notices");
    await bo.menu("My games");
    await bo.clickOn(".games-tools button:last-child");
    await bo.sees(/Bin\s+1/, ".games-places");
    await ann.press("Go to the game");
    await ann.press("Accept");
    await bo.sees("Your move", "#notices");
    for (const tab of [ann, bo]) await tab.goTo("library", { in: "games" });
    await ann.sees(/Games\s+1\s/, ".games-places");
    assert.match(await ann.text(".games-list"), /^(?!.*Second version).*Club night/s);
    await bo.sees(/Games\s+0\s.*Bin\s+1/s, ".games-places");
  },
);
