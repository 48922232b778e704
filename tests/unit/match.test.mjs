import assert from "node:assert/strict";
import { test } from "node:test";
import { choiceActions, commandAction } from "../../www/play/actions";
import { Match } from "../../www/play/match";
import { statusText } from "../../www/play/status";
import { Game, Session } from "../../www/wasm/play";
import { at, VIEW_OPTIONS } from "./support.mjs";

function twoPlayers(options = {}, terms = {}) {
  const match = new Match(
    new Session(new Game(options), { opponent: { kind: "human" }, ...terms }),
  );
  const events = [];
  match.listen(({ type }) => events.push(type));
  const play = (list) => list.split(" ").map((name) => match.play(at(name)));
  return { match, events, play };
}

test("a win ends the game once, and redoing it is no new result", () => {
  const { match, events, play } = twoPlayers();
  play("a1 b1 a2 b2 a3 b3 a4 b4 a5");
  match.act("undo");
  match.act("redo");
  assert.deepEqual(events.slice(8), ["moved", "ended", "took-back", "redone"]);
  assert.equal(statusText(match, VIEW_OPTIONS), "Black wins");
});

test("a resignation ends the game, and a hint changes no position", () => {
  const { match, events, play } = twoPlayers();
  play("h8");
  match.act("hint");
  match.act("resign");
  assert.deepEqual(events, ["moved", "noted", "noted", "ended"]);
  assert.equal(statusText(match, VIEW_OPTIONS), "Black wins by resignation");
});

test("following another window starts a clock that stands, and leaves one that runs", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1000 });
  const { match, play } = twoPlayers({}, { clock: { kind: "per-move", moveMs: 10_000 } });
  match.resume();
  play("h8");
  const running = match.session.save();
  context.mock.timers.tick(4000);
  match.replace(Session.load(running));
  assert.equal(match.session.save(), running);

  const stopped = Session.load(running);
  stopped.apply("second", "pause", Date.now());
  match.replace(stopped);
  assert.equal(match.view.clock.deadline, 11_000);
});

test("the buttons are those that the view lists", () => {
  const { match, play } = twoPlayers({ opening: "swap2" });
  assert.equal(commandAction(match, "en", "undo").disabled, true);
  assert.equal(commandAction(match, "en", "pass"), undefined);
  play("h8 i9 j8");
  const labels = choiceActions(match, VIEW_OPTIONS).map(({ label }) => label);
  assert.deepEqual(labels, ["Take Black", "Take White", "Add two"]);
});

test("a symmetric offer is refused with the name of its twin", () => {
  const { match, play } = twoPlayers({ rule: "renju", opening: "rif" });
  play("h8 h9 h10");
  match.act({ choose: "white" });
  assert.deepEqual(play("h11 i9 g9"), ["played", "played", "symmetric"]);
  assert.match(statusText(match, VIEW_OPTIONS), /^g9 .* i9/);
});

test("time is called when the clock runs out, and not while the match is paused", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1_000_000 });
  const { match, play } = twoPlayers({}, { clock: { kind: "per-move", moveMs: 5000 } });
  match.resume();
  play("h8");
  context.mock.timers.tick(3000);
  match.pause();
  context.mock.timers.tick(60_000);
  match.resume();
  context.mock.timers.tick(1999);
  assert.equal(match.view.ending, null);
  context.mock.timers.tick(1);
  assert.deepEqual(match.view.ending, { winner: "first", colour: "black", reason: "time" });
});
