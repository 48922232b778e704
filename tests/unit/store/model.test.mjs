// Random use of two tabs, with storage that fills up, tabs that close at any moment and a browser
// that is killed. Three things must hold at the end:
// - what a screen has shown is still there;
// - a backup, restored into an empty profile, gives the same state;
// - each finished game counts once, with the result that it had.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Profile, Session, tick, twoPlayers } from "./browser.mjs";

const SEEDS = Number(process.env.MODEL_SEEDS ?? 12);
const STEPS = 90;
const BOARD = { width: 4, height: 4, k: 3 };
const COMPUTER = { kind: "computer", you: "first", level: 1 };
/** Makes a save long enough for its edits to be stored as patches. */
const PADDING = `XX[${"x".repeat(33_000)}]`;
const SECRETS = { watching: "a".repeat(32), invitation: null, device: "b".repeat(32) };

/** For each thing that the model changes, how to put a word into it. */
const THINGS = {
  "lesson-set": (set, save) => ({
    title: "",
    items: [...(set?.items ?? []), { save, goal: "win" }],
  }),
  tips: (tips, word) => ({ ...tips, [word]: "game" }),
  "live:": (_, state) => ({ secrets: SECRETS, state, updated: 1 }),
  "drill:": () => ({ lines: [[{ x: 1, y: 1 }]] }),
};
/** The things of which the last value stands. */
const SETTINGS = {
  settings: { sound: true },
  coach: { marks: "on" },
  "new-game": { preset: "renju" },
  "study-analysis": { lines: 7, pace: "off" },
  "study-draft": { left: { game: "g", way: "0", draft: { cells: [] } } },
  "live-settings": { name: "Ann", sound: false },
  puzzles: { solved: ["one"], due: {}, own: [], daily: 0 },
  practice: { days: {}, bestRun: 7, reviews: [], rule: "renju" },
};

/** Mulberry32. */
function generator(seed) {
  let state = seed;
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below;
  };
}

class Model {
  profile = new Profile();
  tabs = [];
  /** localStorage, as a killed browser would find it. */
  onDisk = new Map();
  ids = [];
  /** What has been shown: words typed or imported, lines played, and each game's first result. */
  words = [];
  lines = new Set();
  results = new Map();

  constructor(seed) {
    this.random = generator(seed);
  }

  pick = (list) => list[this.random(list.length)];
  newWord = (kind) => `${kind}${this.random(1e9)}w`;

  play(tab) {
    const { game, over, view } = tab.match;
    if (over || view.level === null) return this.newGame(tab);
    const cell = this.pick([...game.cells().keys()].filter((cell) => !game.cells()[cell]));
    const id = tab.keeping.currentId().split("~")[0];
    tab.play(`${"abcd"[cell % 4]}${4 - (cell >> 2)}`);
    this.lines.add(tab.match.game.moves());
    const { ending } = tab.match.view;
    if (!ending) return;
    const outcome = { first: "win", second: "loss" }[ending.winner] ?? "draw";
    this.results.set(id, [...(this.results.get(id) ?? []), outcome]);
  }

  playMany(tab) {
    for (let count = this.random(6); count >= 0; count--) this.play(tab);
  }

  /** Each starts from the same opening. */
  newGame(tab) {
    tab.keeping.begin(twoPlayers("a1 d4", BOARD, COMPUTER));
  }

  async change(tab) {
    const [name, edit] = this.pick(Object.entries(THINGS));
    const word = this.newWord("thing");
    const kept = tab.thing(name.endsWith(":") ? name + word : name).update((it) => edit(it, word));
    if (await kept) this.words.push(word);
  }

  async set(tab) {
    const [key, value] = this.pick(Object.entries(SETTINGS));
    await tab.thing(key).set(tab.declarationOf(key).parse(value, 1));
  }

  async importFile(tab) {
    const word = this.newWord("file");
    const { ids, unkept } = await tab.openFile(
      `(;PB[${word}]${this.pick(["", PADDING])};B[hh];W[ii])`,
    );
    if (unkept) return;
    this.ids.push(...ids);
    this.words.push(word);
  }

  async open(tab) {
    tab.game?.close();
    const id = this.random(3) === 0 ? tab.keeping.gameId() : this.pick(this.ids.slice(-2));
    tab.game = await tab.openGame({ id });
  }

  /** Each word goes under a key of its own, so that none replaces another. */
  async annotate(tab) {
    if (!tab.game) await this.open(tab);
    const word = this.newWord("note");
    const key =
      [1, 2, 3, 4].map(() => this.pick("QWXYZ")).join("") + "ABCDEFGHIJ"[this.words.length % 10];
    await tab.game.edit({ kind: "info", values: [[key, word]] });
    this.words.push(word);
  }

  async bin(tab) {
    if (!this.profile.isFull.database) await tab.ask("bin", this.ids.slice(-1));
  }

  /** With both full, the bar says that nothing is being saved. */
  async fill() {
    await this.mend();
    this.profile.isFull[this.pick(["local", "database"])] = true;
  }

  async mend() {
    Object.assign(this.profile.isFull, { local: false, database: false });
    // A write that is under way may still be refused. The second flush stands for the retry.
    for (const tab of this.tabs) await tab.flush().then(tab.flush);
  }

  async wait() {
    for (let count = this.random(30); count > 0; count--) await tick();
  }

  /** The page asks before it goes, if it has a change that is stored nowhere. */
  async reload(tab) {
    if (tab.isAtRisk()) await tab.flush();
    this.tabs[this.tabs.indexOf(tab)] = await tab.reload();
  }

  writeToDisk() {
    this.onDisk = new Map(this.profile.local);
  }

  /** After a second, which is time enough to write. */
  async kill() {
    await this.mend();
    await this.profile.settle();
    this.profile.kill(this.onDisk);
    this.tabs = [await this.profile.open(), await this.profile.open()];
  }

  async run() {
    const often = [
      "play",
      "playMany",
      "playMany",
      "annotate",
      "annotate",
      "change",
      "wait",
      "reload",
    ];
    const seldom = [
      "newGame",
      "set",
      "importFile",
      "open",
      "bin",
      "fill",
      "mend",
      "writeToDisk",
      "kill",
    ];
    this.tabs = [await this.profile.open(), await this.profile.open()];
    for (let step = 0; step < STEPS; step++) {
      await this[this.pick([...often, ...often, ...seldom])](this.pick(this.tabs));
    }
    await this.kill();
    await this.profile.settle();
    return this.tabs[0];
  }
}

/** All that a user could find, in a form that two profiles can be compared by. */
async function stateOf(tab) {
  await tab.profile.settle();
  const rows = [...(await tab.rows()), ...(await tab.rows({ folder: "bin" }))];
  const inProgress = tab.gamesInProgress.value.map(({ id, save }) => [id, save]);
  const games = {};
  for (const { rev, patches, prints, deleted, ...row } of rows) {
    games[row.id] = { ...row, deleted: Boolean(deleted), sgf: await tab.sgfOf(row.id) };
  }
  const things = tab.storedThings().filter(({ key }) => !tab.declarationOf(key).perDevice);
  const state = {
    games,
    inProgress: Object.fromEntries(inProgress),
    things: Object.fromEntries(things.map(({ key }) => [key, tab.thing(key).value])),
  };
  return JSON.parse(JSON.stringify(state));
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`nothing shown is lost, a backup is whole and results are true (seed ${seed})`, async () => {
    const model = new Model(seed);
    const tab = await model.run();
    const state = await stateOf(tab);
    const text = JSON.stringify(state);
    assert.deepEqual(
      model.words.filter((word) => !text.includes(word)),
      [],
    );
    const ids = new Set([...Object.keys(state.games), ...Object.keys(state.inProgress)]);
    const played = [...ids].map((id) => tab.ask("saveOf", id));
    const lines = (await Promise.all(played)).map((save) => Session.load(save)?.game().moves());
    const isLost = (line) => !lines.some((kept) => `${kept} `.startsWith(`${line} `));
    assert.deepEqual([...model.lines].filter(isLost), []);

    const empty = await new Profile().open();
    await empty.restore(await tab.backUp().result).result;
    assert.deepEqual(await stateOf(empty), state);

    // Two tabs may have finished one game in two ways. It counts as it first ended.
    const counted = (state.things.record?.results ?? []).filter(
      ({ id }, at, all) => all.findIndex((it) => it.id === id) === at,
    );
    assert.deepEqual(counted.map(({ id }) => id).sort(), [...model.results.keys()].sort());
    for (const { id, outcome } of counted) assert.ok(model.results.get(id).includes(outcome));
    for (const [id, [outcome, other]] of model.results) {
      if (other) continue;
      const ended = Object.values(state.games).filter(
        (game) => game.id.startsWith(id) && game.result,
      );
      const result = { win: "black", loss: "white", draw: "draw" }[outcome];
      assert.deepEqual(
        ended.map((game) => game.result),
        [result],
      );
      assert.equal(state.things.record.results.filter((it) => it.id === id).length, 1);
    }
  });
}
