// Seeded games of freestyle between the even opponent and a level that stands in for a user.
import { readFileSync } from "node:fs";
import { Engine, Game, initSync, Job, ladderAfter } from "../../pkg/full/wuziqi.js";

const GAMES_TO_SETTLE = 10;
const GAMES_SCORED = 10;
const DRAWN_AT_STONES = 150;
const SCORES = { win: 1, draw: 0.5, loss: 0 };

initSync({ module: readFileSync("pkg/full/wuziqi_bg.wasm") });
const engine = new Engine();
engine.loadWeights("freestyle-1.bin", readFileSync("weights/freestyle-1.bin"));
let seed = 0;

/** @param {object[]} players the options of Black's searches, and of White's
 * @returns {string} the colour that won, or "draw" */
function playGame(players) {
  using game = new Game();
  for (let stones = 0; stones < DRAWN_AT_STONES && !game.status().result; stones++) {
    using job = new Job(engine, "play", game, { ...players[stones % 2], seed: seed++ });
    while (!job.step(engine));
    const [{ place }] = /** @type {any} */ (job.result()).actions;
    game.click(place.x, place.y);
  }
  return game.status().result ?? "draw";
}

/** Each learner starts with no record, and changes colour after every game.
 * @param {number} level
 * @param {number} learners */
export function scoreAgainst(level, learners) {
  let [lost, strengths] = [0, 0];
  for (let learner = 0; learner < learners; learner++) {
    /** @type {import("../../pkg/full/wuziqi.js").MatchResult[]} */
    const results = [];
    for (let at = 0; at < GAMES_TO_SETTLE + GAMES_SCORED; at++) {
      const { evenStrength: strength, evenLevel } = ladderAfter(results);
      const isBlack = (at + learner) % 2 === 0;
      const players = [{ level }, { strength }];
      const winner = playGame(isBlack ? players : players.reverse());
      const decided = winner === (isBlack ? "black" : "white") ? "win" : "loss";
      const outcome = winner === "draw" ? winner : decided;
      const game = { kind: "freestyle", helped: false, moves: 0 };
      results.push({ ...game, level: evenLevel, strength, outcome });
      if (at < GAMES_TO_SETTLE) continue;
      lost += 1 - SCORES[outcome];
      strengths += strength / 100;
    }
  }
  const games = learners * GAMES_SCORED;
  return { score: lost / games, games, strength: strengths / games };
}
