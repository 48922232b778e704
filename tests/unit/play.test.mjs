// The Play screen's state, with the real computer and the real store.
import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { workerSettings } from "../../www/engine/client";
import { lists } from "../../www/play/lists";
import { Match } from "../../www/play/match";
import { playButtons } from "../../www/screens/play/buttons";
import { lastChoices, sessionOf, startGame } from "../../www/screens/play/dialogs/choices";
import { begin, gameId, match, resume } from "../../www/screens/play/keeping";
import { usualLevel } from "../../www/screens/play/opponents";
import { startPlay } from "../../www/screens/play/start";
import { againstComputer, challenge, openWithGame, playAgain } from "../../www/screens/play/state";
import { aside } from "../../www/screens/play/tips";
import { openStore } from "../../www/store/open";
import { newGameChoices } from "../../www/store/things/play";
import { record } from "../../www/store/things/record";
import { showDialog } from "../../www/ui/dialogs";
import { goToPlay, open } from "../../www/ui/navigation";
import { Game, Session } from "../../www/wasm/play";
import { until } from "./page.mjs";
import { at } from "./support.mjs";

await openStore();
startPlay();

const TEN_SECONDS = { kind: "per-move", moveMs: 10_000 };

/** Begins a game against the computer, whose moves the test makes. The user is one from winning. */
function nearlyWon(clock) {
  begin(againstComputer(new Game(), 7, "first", clock));
  for (const [index, name] of "a1 c1 a2 e2 a3 g3 a4 i4".split(" ").entries()) {
    assert.equal(match.value.apply(index % 2 ? "second" : "first", { place: at(name) }), undefined);
  }
  return gameId();
}

function resultsOf(id) {
  const results = record.value.results.filter((result) => result.id === id);
  return results.map(({ outcome, helped }) => (helped ? `helped ${outcome}` : outcome));
}

test("a clock stands still behind a dialog, a screen or another game", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout", "Date"], now: Date.now() });
  const detours = [
    () => showDialog(() => null),
    () => {
      open("ladder");
      return goToPlay;
    },
    (id) => {
      begin(new Session(new Game(), { opponent: { kind: "human" } }));
      return () => resume(id);
    },
  ];
  for (const leave of detours) {
    const id = nearlyWon(TEN_SECONDS);
    context.mock.timers.tick(4000);
    const comeBack = leave(id);
    context.mock.timers.tick(3_600_000);
    comeBack();
    context.mock.timers.tick(5999);
    assert.deepEqual([match.value.over, resultsOf(id)], [false, []]);
    context.mock.timers.tick(1);
    assert.deepEqual(resultsOf(id), ["loss"]);
  }
});

test("a clean win counts once, and stays clean through Undo and Redo", () => {
  const id = nearlyWon();
  match.value.play(at("a5"));
  match.value.act("undo");
  match.value.act("redo");
  assert.deepEqual([resultsOf(id), match.value.view.helped], [["win"], false]);
});

test("a win is helped after an analysis, or over a computer that lacked its network", () => {
  const helps = [
    () => openWithGame("study"),
    (id) => {
      begin(new Session(new Game(), { opponent: { kind: "human" } }));
      open("study", { params: { game: id } });
      resume(id);
    },
    () => {
      match.value.play(at("o15"));
      workerSettings.onNoWeights();
      match.value.apply("second", { place: at("o1") });
    },
  ];
  for (const help of helps) {
    const id = nearlyWon();
    help(id);
    goToPlay();
    match.value.play(at("a5"));
    assert.deepEqual(resultsOf(id), ["helped win"]);
  }
});

test("the computer's swap is announced until the user has answered", () => {
  begin(againstComputer(new Game({ opening: "swap" }), 3, "first"));
  const { value: shown } = match;
  for (const name of ["h8", "h9", "i9"]) shown.play(at(name));
  shown.apply("second", { choose: "white" });
  shown.apply("second", { place: at("g7") });
  assert.equal(aside(shown), "Computer · Medium has taken White.");
  shown.play(at("a1"));
  assert.doesNotMatch(aside(shown), /taken/);
  shown.pause();
});

/** Takes the first step that the buttons or the board allow. */
function takeAnyStep(shown) {
  const [choice] = playButtons(shown).leading;
  if (choice) return choice.run();
  const points = Array.from({ length: 225 }, (_, cell) => ({
    x: cell % 15,
    y: Math.floor(cell / 15),
  }));
  const offered = shown.view.opening.step === "offer" ? shown.view.opening.offers : [];
  const isNew = ({ x, y }) => !offered.some((offer) => offer.x === x && offer.y === y);
  assert.ok(points.filter(isNew).some((point) => shown.play(point) === "played"));
}

test("the computer plays its part in every opening, from either seat", async () => {
  const playOpening = async (opening, you) => {
    const shown = new Match(againstComputer(new Game({ rule: "renju", opening }), 1, you));
    shown.resume();
    while (shown.view.opening) {
      await until(() => shown.yourTurn || shown.computer.state === "failed");
      assert.notEqual(shown.computer.state, "failed", opening);
      if (shown.view.opening) takeAnyStep(shown);
    }
    shown.pause();
  };
  const seats = ["first", "second"];
  await Promise.all(lists().openings.flatMap((each) => seats.map((you) => playOpening(each, you))));
});

test("Play again changes colours, and meets an even opponent who follows the results", () => {
  record.set({ results: [] });
  begin(againstComputer(new Game(), usualLevel(), "first"));
  const games = [];
  for (let game = 0; game < 5; game++) {
    const { value: shown } = match;
    const { you, level, strength } = shown.view;
    games.push({ you, level, strength });
    shown.apply("first", { place: at("h8") });
    shown.act("resign");
    playAgain();
  }
  match.value.pause();
  assert.equal(games.map(({ you }) => you).join(" "), "first second first second first");
  assert.deepEqual(games[2], { you: "first", level: 2, strength: null });
  assert.ok(games[4].strength < games[3].strength && games[3].strength < 200);
  const computer = match.value.view.players.find(({ role }) => role === "computer");
  assert.equal(computer.wins, 2, "the three wins of Easy are not the even opponent's");
});

test("a level that is picked on the ladder stays the opponent", () => {
  newGameChoices.set({});
  challenge(2, {}, "first");
  for (let game = 0; game < 4; game++) {
    match.value.apply("first", { place: at("h8") });
    match.value.act("resign");
    playAgain();
  }
  match.value.pause();
  assert.deepEqual([match.value.view.level, match.value.view.strength], [2, null]);
});

test("New game counts as a choice of level only if the level is changed", async () => {
  const lose = async (changes) => {
    const choices = { ...lastChoices(), ...changes };
    startGame(choices, await sessionOf(choices));
    match.value.act({ place: at("h8") });
    match.value.act("resign");
  };
  record.set({ results: [] });
  newGameChoices.set({});
  begin(againstComputer(new Game(), usualLevel(), "first"));
  for (const preset of ["renju", "omok", "gomoku"]) await lose({ preset });
  assert.equal(lastChoices().level, "even");
  await lose({ level: "2" });
  await lose({});
  assert.equal(lastChoices().level, "2");
});
