import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Match } from "../../www/play/match";
import { Game, Session } from "../../www/wasm/play";
import { until } from "./page.mjs";
import { at } from "./support.mjs";

test("the computer answers from its worker, with no browser", async () => {
  const match = new Match(
    new Session(new Game(), { opponent: { kind: "computer", level: 3, you: "first" } }),
  );
  match.resume();
  match.play(at("h8"));
  await until(() => match.game.status().moves === 2);
  assert.ok(match.yourTurn);
});

test("the address has a history", async () => {
  history.pushState({}, "", "#/study");
  assert.equal(location.hash, "#/study");
  history.back();
  await until(() => location.hash === "");
});
