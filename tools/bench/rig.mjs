// A fresh browser profile and a server of dist/ that counts what it sends.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../lib/process.mjs";
import { listen, sendFile } from "../lib/server.mjs";

/** @typedef {object} Figure
 * @property {string} name
 * @property {number} value
 * @property {string} unit
 * @property {number} [limit] its target
 * @property {number} [ceiling] for one that misses its target, where further growth fails the run
 */
/** @typedef {import("puppeteer-core").Page} Page */

const dist = path.join(root, "dist");

export class Rig {
  /** @type {string[]} the files asked for, in order */
  requested = [];
  /** @type {string[]} */
  foreign = [];
  url = "";
  article = "";
  closeServer = () => {};

  /** @param {import("puppeteer-core").BrowserContext} profile */
  constructor(profile) {
    this.profile = profile;
  }

  /** @param {import("puppeteer-core").Browser} browser */
  static async start(browser) {
    const rig = new Rig(await browser.createBrowserContext());
    const { url, close } = await listen(({ url = "/" }, response) => {
      if (url === "/article") {
        response.writeHead(200, { "Content-Type": "text/html" }).end(rig.article);
      } else {
        rig.requested.push(url === "/" ? "/index.html" : url);
        sendFile(dist, url, response);
      }
    });
    return Object.assign(rig, { url, closeServer: close });
  }

  /** Opens the site, or with `boards` a page of embeds, and waits until a move can be played.
   * @param {{ boards?: string, before?: string | (() => void) }} options */
  async open({ boards, before } = {}) {
    const head = '<!doctype html><link rel="icon" href="data:,">';
    this.article = `${head}<script type="module" src="wuziqi.js"></script>${boards}`;
    const page = await this.profile.newPage();
    page.setDefaultTimeout(300_000);
    await page.setViewport({ width: 1280, height: 800 });
    page.on("request", (request) => {
      const address = request.url();
      if (/^https?:/.test(address) && !address.startsWith(this.url)) this.foreign.push(address);
    });
    if (before) await page.evaluateOnNewDocument(before);
    await page.goto(this.url + (boards ? "article" : ""));
    // The site draws its board once its store has opened, which may be after the page has loaded.
    await page.waitForSelector("wuziqi-board");
    await page.$$eval("wuziqi-board", (all) => Promise.all(all.map((board) => board.ready)));
    return page;
  }

  /** Closes its pages, and forgets all that they have stored. */
  async afresh() {
    await this.profile.close();
    this.profile = await this.profile.browser().createBrowserContext();
    return this;
  }

  /** In thousands of bytes, with each file gzipped at the default level. */
  get kilobytesSent() {
    const size = (/** @type {string} */ name) =>
      gzipSync(readFileSync(path.join(dist, name))).length;
    return this.requested.reduce((sum, name) => sum + size(name), 0) / 1000;
  }

  async close() {
    await this.profile.close();
    this.closeServer();
  }
}

/** Plays a move on the first board, and waits for the computer's.
 * @param {Page} page */
export async function exchange(page) {
  await page.$eval("wuziqi-board", (board) => board.play("h8"));
  await page.waitForFunction(() => document.querySelector("wuziqi-board")?.moves.includes(" "));
}

/** @param {number[]} values
 * @param {number} share */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}
