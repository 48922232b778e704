// A game by link, on a page whose friend is a bare session.
import "./page.mjs";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { h, render } from "preact";
import { beginByLink, openFriendLink, sendLink } from "../../www/screens/live/by-link";
import { match, startKeeping } from "../../www/screens/play/keeping";
import { openStore } from "../../www/store/open";
import { closeDialogs, dialogs } from "../../www/ui/dialogs";
import { notices } from "../../www/ui/notice";
import { Game, Session } from "../../www/wasm/play";
import { at } from "./support.mjs";

await openStore();
await startKeeping(() => new Session(new Game(), {}));

let sent;
beforeEach(() => {
  closeDialogs();
  notices.value = [];
  navigator.share = async ({ url }) => {
    sent = new URL(url).hash.slice(1);
  };
  beginByLink(new Game(), "first");
});

const moves = () => match.value.game.moves();
const told = () => notices.value.map(({ text }) => text).join("\n");
const open = (link) => openFriendLink(link, Game.fromLink(link).takePurpose());

function dialogShown() {
  const box = document.createElement("div");
  const { content, close } = dialogs.value.at(-1);
  render(
    h(() => content(close)),
    box,
  );
  return box;
}

async function playAndSend(name) {
  match.value.play(at(name));
  await sendLink();
  return sent;
}

/** The friend, once they have opened a link and taken these actions. */
function friendAfter(link, ...actions) {
  const friend = Session.invited(link);
  const { you } = friend.view();
  const opponent = you === "first" ? "second" : "first";
  if (friend.apply(opponent, { receive: link }, 0)[0].type === "refused") {
    friend.apply(you, { adopt: link }, 0);
  }
  for (const action of actions) friend.apply(friend.view().you, action, 0);
  return friend;
}

const answer = (link, name) => friendAfter(link, { place: at(name) }).link();

test("one's own link, an old one and a rewritten one are pointed out", async () => {
  const first = await playAndSend("h8");
  open(first);
  assert.match(told(), /the link that you sent/);
  const honest = answer(first, "i9");
  open(honest);
  await playAndSend("j8");
  open(honest);
  assert.match(told(), /older than your saved game/);
  open(answer(first, "g7"));
  const dialog = dialogShown();
  assert.match(dialog.textContent, /move 2 is not the one in your saved game/);
  assert.equal(moves(), "h8 i9 j8");
  dialog.querySelector(".actions button").click();
  assert.equal(moves(), "h8 g7");
});

test("a link with a move for this player's side is questioned", async () => {
  const friend = friendAfter(await playAndSend("h8"), { place: at("i9") });
  friend.apply("first", { place: at("a1") }, 0);
  open(friend.link());
  assert.match(dialogShown().textContent, /a move for your side/);
  assert.equal(moves(), "h8");
});

test("a rematch carries an unsent result, and outlasts an old link", async () => {
  const old = answer(await playAndSend("h8"), "i9");
  open(old);
  open(friendAfter(await playAndSend("j8"), "resign", "rematch", { place: at("c3") }).link());
  assert.match(told(), /The last round: You win by resignation/);
  assert.deepEqual(match.value.view.score, { first: 0, second: 1, draws: 0 });
  open(old);
  assert.match(told(), /older than your saved game/);
  assert.equal(moves(), "c3");
});

test("with no share sheet, Send copies the link or else shows it", async (t) => {
  navigator.share = undefined;
  const copy = t.mock.method(navigator.clipboard, "writeText", async () => {});
  await playAndSend("h8");
  assert.match(told(), /Link copied/);
  const [copied] = copy.mock.calls[0].arguments;
  copy.mock.mockImplementation(() => Promise.reject(new Error("denied")));
  await sendLink();
  assert.equal(dialogShown().querySelector("textarea").value, copied);
});

test("a move made while the share sheet is open does not count as sent", async () => {
  let finish;
  navigator.share = () =>
    new Promise((resolve) => {
      finish = resolve;
    });
  const sending = playAndSend("h8");
  match.value.act("undo");
  match.value.play(at("j10"));
  finish();
  await sending;
  assert.deepEqual([moves(), match.value.view.awaits.kind], ["j10", "sending"]);
});
