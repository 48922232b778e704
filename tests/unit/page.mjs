// Import this first to test a screen's state. It gives Node what a page has: a document, an address
// and its history, localStorage, IndexedDB, and the modules and workers of dist/. The workers run
// on the test's own thread, so they share its storage.
import "fake-indexeddb/auto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { compileFunction } from "node:vm";
import { Window } from "happy-dom";

const window = new Window({ url: "http://localhost/" });
const lacking = Object.keys(window).filter((name) => !(name in globalThis));
const accessors = ["history", "location", "navigator", "localStorage", "sessionStorage"];
for (const name of [...lacking, ...accessors]) {
  Object.defineProperty(globalThis, name, {
    value: window[name],
    writable: true,
    configurable: true,
  });
}
// Node's own events cannot be sent through this document.
for (const name of ["Event", "EventTarget", "CustomEvent"]) globalThis[name] = window[name];
const methods = ["addEventListener", "removeEventListener", "dispatchEvent", "matchMedia"];
for (const name of [...methods, "getComputedStyle", "requestAnimationFrame"]) {
  globalThis[name] = window[name].bind(window);
}
// In these bundles the assets' addresses are files, whose origin is "null".
Object.assign(globalThis, { window: globalThis, self: globalThis, origin: "null" });
// Timers and channels that a page leaves open would keep the process alive.
after(() => void setImmediate(() => process.stdout.write("", () => process.exit())));

/** The bundle knows an asset only by its name: `fullUrl` is dist/full-HASH.wasm. */
function readAsset(url) {
  const name = path.basename(`${url}`, "Url").replace(/[A-Z]/g, "-$&").toLowerCase();
  const file = readdirSync("dist").find((file) => file.replace(/-\w+\.\w+$/, "") === name);
  if (!file) throw new Error(`dist/ has no ${name}. Run \`npm run build\`.`);
  return readFileSync(path.join("dist", file));
}

const fetchFromNetwork = fetch;
globalThis.fetch = async (url, options) =>
  `${url}`.startsWith("file:") ? new Response(readAsset(url)) : fetchFromNetwork(url, options);

globalThis.Worker = class {
  #isRunning = true;
  #scope = Object.assign(Object.create(globalThis), {
    onmessage: null,
    postMessage: (message) => this.#deliver(this, message),
  });

  constructor(url) {
    const scope = this.#scope;
    Object.defineProperties(scope, { globalThis: { value: scope }, self: { value: scope } });
    // Node gives this only to the real global object.
    Object.defineProperty(scope, "crypto", { value: crypto });
    const source = `${readAsset(url)}`.replaceAll("import.meta", "({})");
    compileFunction(`"use strict"; ${source}`, [], { contextExtensions: [scope] })();
  }

  postMessage(message) {
    this.#deliver(this.#scope, message);
  }

  terminate() {
    this.#isRunning = false;
  }

  #deliver(receiver, message) {
    const data = structuredClone(message);
    setImmediate(() => this.#isRunning && receiver.onmessage?.({ data }));
  }
};

const { setTimeout: realSetTimeout } = globalThis;

/** Waits until `read` gives something truthy, and returns it. It works under mocked timers too. */
export async function until(read) {
  const deadline = performance.now() + 60_000;
  for (;;) {
    const value = await read();
    if (value) return value;
    if (performance.now() > deadline) throw new Error(`Still waiting for ${read}`);
    await new Promise((resolve) => realSetTimeout(resolve, 2));
  }
}
