// Random use of two tabs, with storage that fails or hangs and tabs that close at any moment.
// Whatever a screen has shown must be found at the end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Study } from "../../../pkg/full/wuziqi.js";
import { using } from "../../../www/library/worker/versions";
import { FullGame, newProfile, Tab, tick } from "./world.mjs";

const SEEDS = Number(process.env.MODEL_SEEDS ?? 30);
const STEPS = 120;
const BOARD = { width: 11, height: 11, k: 3 };
/** Makes a save long enough to be stored as a base and its edits. */
const PADDING = `XX[${"x".repeat(40_000)}]`;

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
  tabs = [new Tab(), new Tab()];
  /** The ids that a list or an address has shown. */
  ids = new Set();
  /** Words that have been typed or imported, and lines that have been played. */
  words = [];
  lines = [];
  /** The saves that she has downloaded, when told that they were not kept. */
  rescued = [];
  steps = [];

  constructor(seed) {
    this.random = generator(seed);
  }

  pick = (list) => list[this.random(list.length)];

  word() {
    this.words.push(`w${this.words.length}w`);
    return this.words.at(-1);
  }

  /** A call that waits for a write would never be answered. */
  canWrite = (tab) => tab.database.fault !== "hang" && !tab.hasHung;

  play(tab) {
    const session = tab.play();
    if (session.view().ending) return tab.newGame(BOARD);
    const game = session.game();
    const empty = [...game.cells().keys()].filter((cell) => !game.cells()[cell]);
    const cell = this.pick(empty.slice(0, 30));
    const point = { x: cell % game.width, y: Math.floor(cell / game.width) };
    const before = using(FullGame.load(game.save()), (it) => it.write("moves"));
    const isOver = tab.play(point).view().ending;
    this.lines.push({ before, point, width: game.width });
    if (isOver) tab.link.fileAll().catch(String);
  }

  newGame(tab) {
    tab.newGame(BOARD);
  }

  async open(tab) {
    tab.game?.close();
    const played = tab.play().view();
    const isOnDesk = (played.unfinished || played.ending) && tab.place.isOnDesk;
    const own = isOnDesk && this.random(3) === 0 ? tab.place.played.id : undefined;
    tab.game = await tab.link.open({ id: own ?? this.pick([...this.ids].slice(-3)) });
  }

  /** The box shows each letter before the worker hears of it. */
  async type(tab) {
    if (!tab.game) return;
    let { comment } = await tab.game.browse({ kind: "way", way: `${this.random(3)}` });
    for (let count = this.random(4); count >= 0; count--) {
      comment += this.word();
      tab.game.edit({ kind: "comment", text: comment }).catch(String);
      if (this.random(3) === 0) await tick();
    }
  }

  async branch(tab) {
    if (!tab.game) return;
    const { next } = await tab.game.browse({ kind: "start" });
    const point = { x: this.random(11), y: 5 + this.random(6) };
    if (next.some(({ step }) => step.point?.x === point.x && step.point?.y === point.y)) return;
    tab.game.edit({ kind: "point", point }).catch(String);
    tab.game.edit({ kind: "comment", text: this.word() }).catch(String);
  }

  async undoAndRedo(tab) {
    if (!tab.game) return;
    const { undo } = await tab.game.browse({ kind: "step", by: 0 });
    if (!undo) return;
    await tab.game.edit({ kind: "undo" });
    await tab.game.edit({ kind: "redo" });
  }

  async importFile(tab) {
    if (!this.canWrite(tab)) return;
    const again = this.file && this.random(2) === 0;
    const game = () => `(;SZ[11]PB[${this.word()}]${this.random(3) ? "" : PADDING};B[aa];W[bb])`;
    const told = this.words.length;
    if (!again) this.file = game() + game();
    const { ids, unkept } = await tab.openFile(this.file);
    await tick();
    if (unkept === 0) for (const id of ids) this.ids.add(id);
    else assert.ok(tab.link.isFailing, "A refused import says so.");
    if (unkept > 0) this.words.fill("", told);
  }

  async list(tab) {
    if (!this.canWrite(tab)) return;
    tab.game?.close();
    tab.game = undefined;
    const rows = await tab.rows();
    for (const { id } of rows.toReversed()) this.ids.add(id);
    if (rows.length > 0 && !tab.database.fault) await tab.ask("bin", [this.pick(rows).id]);
  }

  fault(tab) {
    tab.database.fault = this.pick([undefined, undefined, "fail", "fail", "hang"]);
    tab.hasHung ||= tab.database.fault === "hang";
  }

  fillLocalStorage() {
    localStorage.setFull(this.random(3) === 0);
  }

  async wait(tab) {
    for (let count = this.random(12); count > 0; count--) await tick();
    if (this.random(2) === 0) return;
    const settling = tab.settle().catch(String);
    if (this.canWrite(tab)) await settling;
  }

  crash(tab) {
    tab.crashWorker();
    tab.hasHung = false;
  }

  async reload(tab) {
    await this.rescue(tab);
    const isNewTab = this.random(2) === 0;
    tab.close();
    const next = isNewTab ? new Tab() : tab.reload();
    this.tabs[this.tabs.indexOf(tab)] = next;
    next.database.fault = this.pick([undefined, undefined, "fail"]);
  }

  /** Only what the tab says is not kept may need the Download button. */
  async rescue(tab) {
    for (const { save } of tab.desk.unsaved.values()) this.rescued.push(save);
    if (tab.link.journal.unsaved.size === 0) return;
    assert.ok(tab.link.isAtRisk);
    const lines = (await new Blob(await tab.link.rescue()).text()).split("\n").filter(Boolean);
    this.rescued.push(...lines.flatMap((line) => JSON.parse(line).game?.save ?? []));
  }

  async step() {
    const often = [
      "play",
      "play",
      "open",
      "open",
      "type",
      "type",
      "type",
      "branch",
      "wait",
      "wait",
    ];
    const seldom = ["newGame", "undoAndRedo", "importFile", "list", "fault", "reload", "reload"];
    const name = this.pick([...often, ...seldom, this.pick(["crash", "fillLocalStorage"])]);
    const index = this.random(this.tabs.length);
    const tab = this.tabs[index];
    this.steps.push(`${index} ${name}`);
    await this[name](tab);
    this.steps.push(`${this.steps.pop()} ${tab.database.fault ?? ""} w${this.words.length}`);
  }

  async check() {
    for (const tab of this.tabs) await this.rescue(tab);
    for (const tab of this.tabs) tab.close();
    localStorage.setFull(false);
    const tab = new Tab();
    await tab.settle();
    const rows = [...(await tab.rows()), ...(await tab.rows({ place: "bin" }))];
    const saves = await Promise.all(rows.map(({ id }) => tab.ask("saveOf", id)));
    const all = [...saves, ...tab.desk.list().map(({ save }) => save), ...this.rescued];
    const games = all.map((save) => FullGame.load(save));
    const text = games.map((game) => game.write("sgf")).join();
    assert.deepEqual(
      this.words.filter((word) => !text.includes(word)),
      [],
    );
    assert.deepEqual(
      this.lines.filter((line) => !games.some((game) => holds(game, line))),
      [],
    );
    const left = Object.keys(localStorage).filter((key) => /journal|set-aside/.test(key));
    assert.deepEqual(left, []);
    for (const game of games) game.free();
    return { words: this.words.length, copies: rows.filter(({ id }) => id.includes("~")).length };
  }
}

/** Following moves that a game holds is no edit. */
function holds(game, { before, point, width }) {
  if (game.width !== width) return false;
  return using(new Study(game), (study) => {
    study.browse({ kind: "start" });
    const notice =
      study.edit({ kind: "type", text: before }) ?? study.edit({ kind: "point", point });
    return !notice && study.revision === 0;
  });
}

test("nothing that a screen has shown is missing at the end", async () => {
  const total = { words: 0, copies: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    newProfile();
    const model = new Model(seed);
    try {
      for (let step = 0; step < STEPS; step++) await model.step();
      const { words, copies } = await model.check();
      total.words += words;
      total.copies += copies;
    } catch (error) {
      throw new Error(`Seed ${seed}, after:\n${model.steps.join("; ")}`, { cause: error });
    }
  }
  assert.ok(total.words > 20 * SEEDS && total.copies > 0, JSON.stringify(total));
});
