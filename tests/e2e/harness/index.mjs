// End-to-end tests of dist/. A spec is any `*.spec.mjs` under tests/e2e:
//
//   inChromium("undo takes back a stone", async ({ openSite }) => {
//     const tab = await openSite();
//     await tab.click("h8");
//     await tab.press("Undo");
//   });
//
// Tests run side by side in one browser, each with its own profile and server.
import assert from "node:assert/strict";
import path from "node:path";
import { launch } from "../../../tools/lib/browsers.mjs";
import { root } from "../../../tools/lib/process.mjs";
import { installClock, seedComputer, withholdOfflineCopy } from "./in-page.mjs";
import { serve } from "./server.mjs";
import { Tab } from "./tab.mjs";

export { assert, root };
export const dist = path.join(root, "dist");
export const PHONE = { width: 390, height: 844, hasTouch: true };
export const DESKTOP = { width: 1280, height: 800 };

/** Whether to try every size, language and browser, and not just a sample: `npm run sweep`. */
export const isSweep = Boolean(process.env.E2E_SWEEP);

const BROWSER = process.env.E2E_BROWSER ?? "chromium";
const SEED = Number(process.env.E2E_SEED ?? 1);
const GREP = new RegExp(process.env.E2E_GREP ?? "");
const running = new Map();
export const registered = [];

export async function closeBrowsers() {
  for (const browser of running.values()) await (await browser).close();
}

/** What one test has opened. It is all closed afterwards. */
export class Bench {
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

  /**
   * Opens any address. `before` runs in the page ahead of its scripts, `seed` decides the
   * computer's moves, and `offline` lets the site store its offline copy.
   */
  open = async (url, { viewport = DESKTOP, profile, before, seed = SEED, offline } = {}) => {
    this.profile ??= await this.newProfile();
    const page = await (profile ?? this.profile).newPage();
    const tab = new Tab(page);
    this.tabs.push(tab);
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(`(${installClock})(); (${seedComputer})(${seed});`);
    if (!offline) await page.evaluateOnNewDocument(withholdOfflineCopy);
    if (before) await page.evaluateOnNewDocument(before);
    await page.goto(url);
    return tab;
  };

  async close() {
    for (const cleanUp of this.cleanUps.reverse()) await cleanUp();
  }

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

/** An uncaught error in any of a test's pages fails it. */
function register(name, body) {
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
      await bench.close();
    }
  };
  registered.push({ name: `${name} (${BROWSER})`, run });
}

/** A main journey, which runs in Firefox as well as in Chromium. */
export function inBrowsers(name, body) {
  register(name, body);
}

/** Any other test of a page. */
export function inChromium(name, body) {
  if (BROWSER === "chromium" || isSweep) register(name, body);
}

/** A test that needs no browser. It is part of Chromium's run. */
export function inNode(name, run) {
  if (BROWSER === "chromium" && GREP.test(name)) registered.push({ name, run });
}
