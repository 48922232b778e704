// A browser profile with no browser: its storage, and tabs that each have the page's and the
// worker's real code. Storage can be made to fail or to hang, and a tab can be closed at any moment.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { Game as FullGame, initSync } from "../../../pkg/full/wuziqi.js";
import { currentCall } from "../../../www/lib/worker-server";
import { Desk, sessionOf } from "../../../www/library/desk";
import { Link } from "../../../www/library/link";
import { TabMemory } from "../../../www/library/place";
import { Playing } from "../../../www/library/playing";
import { Database } from "../../../www/library/worker/database";
import { Library, versionOfRead } from "../../../www/library/worker/library";
import { serviceOf } from "../../../www/library/worker/service";
import { using } from "../../../www/library/worker/versions";
import { Game, Session } from "../../../www/wasm/play";
import "../support.mjs";

initSync({ module: readFileSync("pkg/full/wuziqi_bg.wasm") });
// Where a worker tells its progress.
globalThis.postMessage = () => {};

export { FullGame };
export const tick = () => new Promise((resolve) => setImmediate(resolve));
const never = () => new Promise(() => {});

class Storage {
  #isFull = false;

  setFull(isFull) {
    this.#isFull = isFull;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    if (this.#isFull) throw new DOMException("full", "QuotaExceededError");
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Starts with empty storage. */
export function newProfile() {
  globalThis.localStorage = new Storage();
  globalThis.indexedDB = new IDBFactory();
}

class FaultyDatabase extends Database {
  /** "fail": a write is aborted at its end. "hang": it never begins. */
  fault;
  isDead = false;
  /** How many more writes succeed before the fault. */
  grace = 0;
  written = 0;

  read(work) {
    return this.isDead ? never() : super.read(work);
  }

  write(work) {
    const fault = this.grace-- > 0 ? undefined : this.fault;
    if (this.isDead || fault === "hang") return never();
    return super.write(async (writing) => {
      const result = await work(writing);
      if (this.isDead || fault) throw new DOMException("full", "QuotaExceededError");
      this.written++;
      return result;
    });
  }
}

export class Tab {
  desk = new Desk("play:");
  forks = 0;
  isClosed = false;

  constructor(sessionStorage = new Storage()) {
    this.sessionStorage = sessionStorage;
    this.startWorker();
    this.link = new Link(this.ask, this.desk, {
      stateChanged() {},
      libraryChanged() {},
      forked: () => this.forks++,
    });
    this.playing = new Playing(this.desk, new TabMemory("game", () => sessionStorage));
    this.place = this.playing.last();
    if (!this.place) this.newGame();
  }

  startWorker() {
    const database = new FaultyDatabase();
    const announce = (event) =>
      setImmediate(() => database.isDead || this.link.receive(structuredClone(event)));
    this.database = database;
    this.library = new Library(announce, database);
    this.service = serviceOf(this.library);
    this.turn = Promise.resolve();
    this.calls = new Set();
  }

  /** As through a worker: by copy, in order, and in later tasks. */
  ask = (name, ...args) => {
    const { database, service, calls } = this;
    const sent = structuredClone(args);
    const before = this.turn;
    let release;
    this.turn = new Promise((resolve) => {
      release = resolve;
    });
    const answer = before.then(tick).then(() => {
      currentCall().release = release;
      return database.isDead ? never() : service[name](...sent);
    });
    answer.then(release, release);
    return new Promise((resolve, reject) => {
      calls.add(reject);
      const deliver = (settle) => (value) =>
        setImmediate(() => database.isDead || (calls.delete(reject) && settle(value)));
      answer.then(structuredClone).then(deliver(resolve), deliver(reject));
    });
  };

  crashWorker(reason = "stalled") {
    const { calls } = this;
    const failure = Object.assign(new Error("gone"), { code: "worker-failed", reason });
    this.database.isDead = true;
    this.startWorker();
    this.link.lose(failure);
    for (const reject of calls) reject(failure);
  }

  /** Nothing of it runs on, and a transaction that is under way is aborted. */
  close() {
    this.database.isDead = true;
    this.isClosed = true;
  }

  reload() {
    this.close();
    return new Tab(this.sessionStorage);
  }

  /** Waits until the page has heard of all that the worker has written. */
  async settle() {
    await this.link.retry();
    await this.ask("retry");
    await tick();
  }

  /** As the Open screen does. */
  openFile(text, { name = "file.sgf", options, replaces } = {}) {
    const versions = FullGame.read(text, options).map((game) => using(game, versionOfRead));
    return this.library.keepRead(versions, { name, replaces });
  }

  async rows(query = {}) {
    await this.link.fileAll();
    return (await this.ask("list", { place: "all", ...query }, 0, Number.MAX_SAFE_INTEGER)).rows;
  }

  async sgfOf(id) {
    return using(FullGame.load(await this.ask("saveOf", id)), (game) => game.write("sgf"));
  }

  newGame(options) {
    const session = new Session(new Game(options), { opponent: { kind: "human" } });
    this.place = this.playing.begin(session.view(), { save: session.save() });
    this.playing.tidy(this.place.played.id);
  }

  /** As the Play screen does. */
  play(...points) {
    this.place.catchUp();
    const session = sessionOf(this.place.played);
    for (const point of points) {
      session.apply(session.view().actor, { place: point }, 0);
      this.place.write({ save: session.save() });
    }
    return session;
  }
}

/** Writes a comment at a move of the main line, without waiting for the worker. */
export async function comment(game, move, text) {
  await game.browse({ kind: "way", way: `${move}` });
  return { answered: game.edit({ kind: "comment", text }) };
}
