// A browser for the store's tests: profiles with their own storage, and tabs that each run the real
// page and worker code. Storage can fail, a tab can close at any moment, and the browser be killed.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { IDBFactory } from "fake-indexeddb";
import * as full from "../../../pkg/full/wuziqi.js";
import * as play from "../../../pkg/play/wuziqi.js";

full.initSync({ module: readFileSync("pkg/full/wuziqi_bg.wasm") });
play.initSync({ module: readFileSync("pkg/play/wuziqi_bg.wasm") });

export const FullGame = full.Game;
export const { Game, Session } = play;

/** The tabs share the two wasm modules, and need no messages. */
const SHARED = {
  "pkg/full/wuziqi": Object.assign(() => {}, full),
  "pkg/play/wuziqi": Object.assign(() => {}, play),
  "wuziqi:assets": { fullUrl: () => new URL("x:full"), storeWorkerUrl: () => new URL("x:worker") },
  "wuziqi:messages": {},
  "./describe": { describeMatch: () => ({ black: "You", white: "Them" }) },
};
const sharedName = (path) => Object.keys(SHARED).find((name) => path.endsWith(name));

async function compile(entry) {
  const external = ({ path }) => sharedName(path) && { path, external: true };
  const plugins = [
    { name: "shared", setup: (build) => build.onResolve({ filter: /./ }, external) },
  ];
  const options = { bundle: true, format: "cjs", write: false, logLevel: "error", plugins };
  const [{ text }] = (await esbuild.build({ ...options, entryPoints: [entry] })).outputFiles;
  let run;
  return (scope) => {
    const module = { exports: {} };
    const all = {
      ...scope,
      globalThis: scope,
      module,
      require: (path) => SHARED[sharedName(path)],
    };
    run ??= new Function(...Object.keys(all), text);
    run(...Object.values(all));
    return module.exports;
  };
}

const runPage = await compile("tests/unit/store/tab-entry.mjs");
const runWorker = await compile("www/store-worker.ts");

export const tick = () => new Promise(setImmediate);
export const frozen = (name) => readFileSync(`tests/unit/store/frozen/${name}`, "utf8");
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Profile {
  indexedDB = new IDBFactory();
  local = new Map();
  tabs = new Set();
  /** By name, the end of the last turn that was asked for. */
  locks = new Map();
  /** Which of the two refuses to be written. */
  isFull = { local: false, database: false };
  /** Characters offered to localStorage, and transactions and messages under way. */
  offered = 0;
  busy = 0;

  /** A profile as a browser left it: its localStorage, and each store of each database. */
  static async from({ storage, databases }) {
    const profile = new Profile();
    profile.local = new Map(Object.entries(storage));
    for (const [name, stores] of Object.entries(databases)) {
      const request = profile.indexedDB.open(name, 1);
      request.onupgradeneeded = () => {
        for (const [storeName, { keyPath, records }] of Object.entries(stores)) {
          const store = request.result.createObjectStore(storeName, { keyPath });
          for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
        }
      };
      (await answer(request)).close();
    }
    return profile;
  }

  async open(session) {
    const tab = new Tab(this, session);
    await tab.openGames();
    tab.keeping.startKeeping(() => twoPlayers());
    return tab;
  }

  /** Waits until nothing is being written or sent. */
  async settle() {
    for (let quiet = 0; quiet < 3; quiet = this.busy > 0 ? 0 : quiet + 1) await tick();
  }

  /** No tab is warned, and localStorage is as it was on the disk some time before. */
  kill(onDisk = new Map()) {
    for (const tab of this.tabs) tab.close({ isKilled: true });
    this.local = new Map(onDisk);
  }

  /** Reads or changes the database behind the tabs' backs. */
  async inStore(name, use) {
    const database = await answer(this.indexedDB.open("wuziqi"));
    const result = await answer(use(database.transaction(name, "readwrite").objectStore(name)));
    database.close();
    return result;
  }
}

export function twoPlayers(moves = "", options = {}, opponent = { kind: "human" }) {
  const game = new Game(options);
  if (moves) game.setMoves(moves);
  return new Session(game, { opponent });
}

class Tab {
  isOpen = true;
  notices = [];
  /** If set, the tab closes when it has begun so many more transactions that write. */
  writesLeft;
  #tellClosed;
  closed = new Promise((resolve) => {
    this.#tellClosed = resolve;
  });
  #listeners = [];
  #channels = [];
  #connections = [];
  #transactions = new Set();

  constructor(profile, session = new Map()) {
    Object.assign(this, { profile, session });
    profile.tabs.add(this);
    Object.assign(this, runPage(this.#scope()));
    this.onStoreNotice(({ kind }) => this.notices.push(kind));
  }

  get match() {
    return this.keeping.match.value;
  }

  /** Plays "h8 i9" for whoever is to move. */
  play(moves) {
    for (const name of moves.split(" ")) {
      const { game, view } = this.match;
      const place = { x: name.charCodeAt(0) - 97, y: game.height - Number(name.slice(1)) };
      const refusal = this.match.apply(view.awaits.seat ?? view.actor, { place });
      if (refusal) throw new Error(`${name}: ${refusal.code}`);
    }
    this.countResult(this.match);
  }

  thing(key) {
    return this.thingAt(key, undefined);
  }

  async rows(query = {}) {
    return (await this.ask("list", { folder: "all", sort: "name", ...query }, 0, 1e6)).rows;
  }

  async openFile(text, name = "games.sgf", request = {}) {
    const record = new File([text], name);
    const [result] = await this.ask("readFiles", [{ record, options: {}, ...request }]);
    return { ...result, ids: result.shown?.map(({ id }) => id) };
  }

  async sgfOf(id) {
    return (await this.ask("exportSgf", [id])).file.text();
  }

  /** Opens a game, makes some edits at the node that `way` names, and closes it. */
  async edit(id, way, ...edits) {
    const game = await this.openGame({ id });
    await game.browse({ kind: "way", way: `${way}` });
    for (const edit of edits) await game.edit(edit);
    game.close();
    await this.profile.settle();
    return game;
  }

  comment(id, way, text) {
    return this.edit(id, way, { kind: "comment", text });
  }

  fire(type) {
    for (const [name, listener] of this.#listeners) if (name === type) listener({});
  }

  close({ isKilled } = {}) {
    if (!isKilled) this.fire("pagehide");
    this.isOpen = false;
    this.#tellClosed();
    this.profile.tabs.delete(this);
    for (const transaction of this.#transactions) {
      try {
        transaction.abort();
      } catch {
        // It is being committed.
      }
    }
    for (const connection of this.#connections) connection.close();
  }

  reload() {
    this.close();
    return this.profile.open(this.session);
  }

  #deliver(receiver, message) {
    const data = structuredClone(message);
    this.profile.busy++;
    setImmediate(() => {
      this.profile.busy--;
      if (this.isOpen) receiver.onmessage?.({ data });
    });
  }

  #storage(items, isFull) {
    const tab = this;
    return {
      get length() {
        return items().size;
      },
      key: (index) => [...items().keys()][index],
      getItem: (key) => items().get(key) ?? null,
      removeItem: (key) => tab.isOpen && items().delete(key),
      setItem(key, text) {
        tab.profile.offered += text.length;
        if (isFull()) throw new DOMException("full", "QuotaExceededError");
        if (tab.isOpen) items().set(key, text);
      },
    };
  }

  #watch(database) {
    const { profile } = this;
    const begin = database.transaction.bind(database);
    this.#connections.push(database);
    database.transaction = (stores, mode) => {
      if (mode === "readwrite" && this.writesLeft-- === 0) this.close();
      if (!this.isOpen) throw new DOMException("closed", "InvalidStateError");
      if (mode === "readwrite" && profile.isFull.database) {
        throw new DOMException("full", "QuotaExceededError");
      }
      const transaction = begin(stores, mode);
      const end = () => this.#transactions.delete(transaction) && profile.busy--;
      for (const type of ["complete", "abort"]) transaction.addEventListener(type, end);
      this.#transactions.add(transaction);
      profile.busy++;
      return transaction;
    };
  }

  #scope() {
    const tab = this;
    const { profile } = this;
    const track = (request) => {
      profile.busy++;
      for (const type of ["success", "error"]) request.addEventListener(type, () => profile.busy--);
      request.addEventListener("success", () => {
        if (request.result) tab.#watch(request.result);
        if (!tab.isOpen) request.result?.close();
      });
      return request;
    };
    const scope = {
      localStorage: this.#storage(
        () => profile.local,
        () => profile.isFull.local,
      ),
      sessionStorage: this.#storage(
        () => tab.session,
        () => false,
      ),
      indexedDB: {
        open: (...args) => track(profile.indexedDB.open(...args)),
        deleteDatabase: (name) => track(profile.indexedDB.deleteDatabase(name)),
        databases: () => profile.indexedDB.databases(),
      },
      navigator: {
        locks: {
          request(name, work) {
            const before = profile.locks.get(name) ?? Promise.resolve();
            const turn = before.then(work);
            const end = Promise.race([turn.catch(String), before.then(() => tab.closed)]);
            profile.locks.set(name, end);
            return turn;
          },
        },
      },
      origin: "null",
      console: { ...console, warn: (error) => tab.isOpen && console.warn(error) },
      fetch: async () => new Response(),
      addEventListener: (type, listener) => tab.#listeners.push([type, listener]),
      setTimeout: (run, ms) => setTimeout(() => tab.isOpen && run(), ms).unref(),
      BroadcastChannel: class {
        constructor() {
          tab.#channels.push(this);
        }
        postMessage(message) {
          for (const other of tab.isOpen ? profile.tabs : []) {
            if (other !== tab)
              for (const channel of other.#channels) other.#deliver(channel, message);
          }
        }
      },
      Worker: class {
        #scope;
        constructor() {
          this.#scope = { ...scope, postMessage: (message) => tab.#deliver(this, message) };
          tab.runningWorker = this;
          runWorker(this.#scope);
        }
        postMessage(message) {
          tab.#deliver(this.#scope, message);
        }
        terminate() {
          this.#scope.onmessage = null;
        }
      },
    };
    return scope;
  }
}
