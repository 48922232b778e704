// End-to-end tests of dist/. A spec is any `*.spec.mjs` under tests/e2e:
//
//   inBrowsers("undo takes back a stone", async ({ openSite }) => {
//     const tab = await openSite();
//     await tab.click("h8");
//     await tab.press("Undo");
//   });
import assert from "node:assert/strict";
import path from "node:path";
import { it } from "node:test";
import { launch } from "../../../tools/lib/browsers.mjs";
import { root } from "../../../tools/lib/process.mjs";
import { serve } from "./server.mjs";
import { Tab } from "./tab.mjs";

export { assert, root };
export const dist = path.join(root, "dist");
export const PHONE = { width: 390, height: 844, hasTouch: true };
export const DESKTOP = { width: 1280, height: 800 };

const { E2E_BROWSER: BROWSER = "chromium", E2E_IN_NODE: IN_NODE = "yes" } = process.env;
const GREP = new RegExp(process.env.E2E_GREP ?? "");
const running = new Map();
export const registered = [];

export async function closeBrowsers() {
  for (const browser of running.values()) await (await browser).close();
}

/** What one test has opened. It is all closed afterwards. */
class Bench {
  cleanUps = [];
  tabs = [];

  constructor(browserName) {
    this.browserName = browserName;
  }

  /** Serves a folder on a port of its own; see server.mjs. */
  serve = async (options = {}) => {
    const server = await serve({ folder: dist, ...options });
    this.cleanUps.push(server.close);
    return server;
  };

  /** A browser profile with its own storage: another person, or another device. */
  newProfile = async (name = this.browserName) => {
    if (!running.has(name)) running.set(name, launch(name));
    const profile = await (await running.get(name)).createBrowserContext();
    this.cleanUps.push(() => profile.close());
    return profile;
  };

  /** Opens any address. `before` runs in the page ahead of its scripts. */
  open = async (url, { viewport = DESKTOP, profile, before } = {}) => {
    this.profile ??= await this.newProfile();
    const page = await (profile ?? this.profile).newPage();
    const tab = new Tab(page);
    this.tabs.push(tab);
    await page.setViewport(viewport);
    if (before) await page.evaluateOnNewDocument(before);
    await page.goto(url);
    return tab;
  };

  /** Writes a screenshot of each tab that is still open. */
  async photograph(name) {
    for (const [index, tab] of this.tabs.entries()) {
      if (tab.page.isClosed()) continue;
      await tab.page.bringToFront();
      await tab.screenshot(`${name}-${index}`).catch(console.warn);
    }
  }

  /** Opens the site, served from a sub-folder, and waits until a move can be played. */
  openSite = async ({ hash = "", server, ...options } = {}) => {
    this.server ??= server ?? (await this.serve());
    const tab = await this.open((server ?? this.server).url + hash, options);
    await tab.ready();
    return tab;
  };
}

/** A test for each browser's run. An uncaught error in any of its pages fails it. */
export function inBrowsers(name, body) {
  if (!GREP.test(name)) return;
  const run = async () => {
    const bench = new Bench(BROWSER);
    try {
      await body(bench);
      assert.deepEqual(
        bench.tabs.flatMap((tab) => tab.errors),
        [],
      );
    } catch (error) {
      await bench.photograph(`failed-${BROWSER}-${name.replace(/\W+/g, "-").slice(0, 40)}`);
      throw error;
    } finally {
      for (const cleanUp of bench.cleanUps.reverse()) await cleanUp();
    }
  };
  registered.push(() => it(`${name} (${BROWSER})`, { timeout: 600_000 }, run));
}

/** A test that needs no browser. It is part of the first browser's run. */
export function inNode(name, body) {
  if (IN_NODE && GREP.test(name)) registered.push(() => it(name, { timeout: 1_800_000 }, body));
}
