// One browser tab, driven as a user would: by what is written on things, and by real input.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = Number(process.env.E2E_PATIENCE_MS ?? 60_000);
/** A little more than the page takes for a double tap. */
export const DOUBLE_TAP_MS = 470;
const DOUBLE_TAP_PX = 32;
/** Firefox reports as errors what it could not load or reach. None comes from the page's scripts. */
const FIREFOX_NOTICES = [
  "Content-Security-Policy:",
  "Loading Worker from",
  "Failed to load ‘",
  "The connection to ws:",
  "Firefox can’t establish a connection",
];
const SECTIONS = ["Play", "Learn", "Study", "My games"];
const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page: the visible matches of a selector, through shadow roots. While a dialog is
 * open, only what is in it. */
export function findVisible(selector, scope) {
  const walk = (root) => [
    ...root.querySelectorAll(selector),
    ...[root, ...root.querySelectorAll("*")].flatMap((node) =>
      node.shadowRoot ? walk(node.shadowRoot) : [],
    ),
  ];
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const root = scope ? document.querySelector(scope) : (dialog ?? document);
  return root
    ? walk(root).filter((node) => node.checkVisibility({ visibilityProperty: true }))
    : [];
}

/** Runs in the page. If the next press misses `target` because that has moved meanwhile, the page
 * is kept from hearing of it, and `hasMissed` is set. */
function guardPress(target) {
  const place = () => JSON.stringify(target.getBoundingClientRect());
  const aimedAt = place();
  const guard = new AbortController();
  globalThis.pressGuard?.abort();
  Object.assign(globalThis, { pressGuard: guard, hasMissed: false });
  const listen = (event) => {
    if (event.type === "pointerdown") {
      globalThis.hasMissed = place() !== aimedAt && !event.composedPath().includes(target);
    }
    if (!globalThis.hasMissed || event.type === "click") guard.abort();
    if (!globalThis.hasMissed) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  for (const type of ["pointerdown", "pointerup", "click"]) {
    addEventListener(type, listen, { capture: true, signal: guard.signal });
  }
}

export class Tab {
  errors = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", ({ message }) => {
      if (!FIREFOX_NOTICES.some((start) => message.startsWith(start))) this.errors.push(message);
    });
  }

  /** Polls in Node until `read` gives something that `wanted` (a value, pattern or test) accepts. */
  async until(read, wanted = Boolean) {
    const accepts = (value) => {
      if (wanted instanceof RegExp) return wanted.test(value);
      return typeof wanted === "function" ? wanted(value) : value === wanted;
    };
    const deadline = Date.now() + PATIENCE_MS;
    for (let pauseMs = 10; ; pauseMs = Math.min(pauseMs * 1.5, 250)) {
      const value = await read();
      if (accepts(value)) return value;
      assert.ok(
        Date.now() < deadline,
        `Wanted ${wanted} from ${read}, got ${JSON.stringify(value)}`,
      );
      await sleep(pauseMs);
    }
  }

  /** Calls `use(visibleMatches, ...args)` in the page. `scope` is a selector to look under. */
  query(selector, scope, use, ...args) {
    const found = `(${findVisible})(${JSON.stringify(selector)}, ${JSON.stringify(scope)})`;
    return this.page.evaluate(`(${use})(${found}, ...${JSON.stringify(args)})`);
  }

  /** The text of all visible matches, a line each. */
  text(selector = "body", scope = "html") {
    return this.query(selector, scope, (nodes) => nodes.map((node) => node.innerText).join("\n"));
  }

  sees(wanted, selector = "body", scope = "html") {
    const includes = typeof wanted === "string" ? (text) => text.includes(wanted) : wanted;
    if (typeof wanted === "string") includes.toString = () => `"${wanted}"`;
    return this.until(() => this.text(selector, scope), includes);
  }

  /** Waits for the site's status line. */
  status(wanted) {
    return this.until(() => this.text("#status"), wanted);
  }

  async ready(board = "wuziqi-board") {
    await this.until(() => this.page.evaluate((board) => !!document.querySelector(board), board));
    return this.page.$eval(board, async (element) => {
      await customElements.whenDefined("wuziqi-board");
      await element.ready;
    });
  }

  async reload() {
    // A dialog that has just closed goes back a step, which would cancel the reload.
    const isSettled = () =>
      Boolean(document.querySelector("dialog[open]")) || !history.state?.isDialog;
    await this.until(() => this.page.evaluate(isSettled));
    await this.page.evaluate(() => void Object.assign(window, { isLeaving: true }));
    await this.page.reload();
    // Firefox's driver may never answer a call that reaches the old page as it goes.
    const hasArrived = () => this.page.evaluate(() => !window.isLeaving).catch(() => false);
    await this.until(() => Promise.race([hasArrived(), sleep(2000)]));
    await this.ready();
  }

  moves(board = "wuziqi-board") {
    return this.page.$eval(board, (element) => element.moves);
  }

  /** Waits until the board has so many moves. */
  moveCount(count, board) {
    return this.until(async () => (await this.moves(board)).match(/\S+/g)?.length ?? 0, count);
  }

  buttons(scope) {
    return this.query("button", scope, (nodes) =>
      nodes.map((node) => node.ariaLabel ?? node.innerText),
    );
  }

  /** The centre of the first visible, enabled match whose name fits, scrolled into view. The
   * page calls `found` with it. */
  locate(selector, name, scope, found = () => {}) {
    const centre = (nodes, name, found) => {
      const node = nodes.find(
        (node) =>
          !node.disabled &&
          !node.ariaDisabled &&
          (!name || (node.ariaLabel ?? node.innerText.split("\n")[0]) === name),
      );
      if (!node) return null;
      node.scrollIntoView({ block: "nearest" });
      found(node);
      const { x, y, width, height } = node.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    const isThere = (point) => point;
    isThere.toString = () => `${selector} ${name ?? ""}`;
    const use = `(nodes, name) => (${centre})(nodes, name, ${found})`;
    return this.until(() => this.query(selector, scope, use, name), isThere);
  }

  /** Moves the page's time on, for this document and the tab's later ones. Timers that fall due
   * fire, an interval only once. Workers keep the real time. */
  async skip(ms) {
    // A write that is under way would seem to hang, and the bar that says so would move the page.
    const isSettled = () =>
      Boolean(document.querySelector(".not-kept")) ||
      !Object.keys(localStorage).some((key) => key.startsWith("wuziqi-outbox:"));
    await this.until(() => this.page.evaluate(isSettled).catch(() => true));
    const script = `testClock.skip(${ms})`;
    await this.page.evaluateOnNewDocument(script);
    await this.page.evaluate(script);
  }

  /** Sees to it that a tap here will not count as the second half of a double tap. */
  async settle([x, y]) {
    const last = this.lastTap;
    if (last && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX) {
      await this.page.evaluate((ms) => testClock.delayInput(ms), DOUBLE_TAP_MS);
    }
  }

  async clickAt([x, y], device = "mouse") {
    await this.settle([x, y]);
    await (device === "mouse" ? this.page.mouse.click(x, y) : this.page.touchscreen.tap(x, y));
    this.lastTap = { x, y };
  }

  /** Clicks what `locate` finds, and aims again if that moves before the click arrives. */
  clickOn(selector, name, scope) {
    const hasHit = async () => {
      await this.clickAt(await this.locate(selector, name, scope, guardPress));
      // A click that leaves the page has hit, and Firefox's driver may then never answer.
      const missed = this.page.evaluate(() => globalThis.hasMissed).catch(() => false);
      return !(await Promise.race([missed, sleep(2000, false, { ref: false })]));
    };
    return this.until(hasHit);
  }

  /** Clicks the button, or the label, with exactly this name. */
  press(name, scope) {
    return this.clickOn("button, label, a, summary", name, scope);
  }

  /** Presses an item of the menu, or a section of the bar. */
  async menu(item) {
    if (SECTIONS.includes(item)) return this.press(item, "nav");
    await this.clickOn(".menu-button", null, "header");
    await this.press(item, "dialog[open]");
  }

  /** Follows a link's fragment. What it opens may have yet to load, so wait for that next. */
  async follow(fragment) {
    await this.page.bringToFront();
    await this.page.evaluate((fragment) => location.assign(fragment), fragment);
  }

  /** Goes to a screen's address, as a bookmark does: `goTo("study", { game })`, or `goTo("play")`. */
  goTo(screen, params = {}) {
    return this.follow(`#/${screen}?${new URLSearchParams(params)}`);
  }

  /** The browser's Back button. */
  back() {
    return this.page.evaluate(() => void setTimeout(() => history.back()));
  }

  /** Waits for the address's fragment. */
  address(wanted) {
    return this.until(() => this.page.evaluate(() => location.hash), wanted);
  }

  point(name, scope) {
    return this.locate(`[role=gridcell][aria-label^="${name},"]`, null, scope);
  }

  /** What a screen reader says at a point. */
  describe(name, scope) {
    return this.query(
      `[role=gridcell][aria-label^="${name},"]`,
      scope,
      ([cell]) => cell?.ariaLabel,
    );
  }

  /** Clicks points, given as "h8 i9", on the first visible board. */
  async click(points, scope) {
    for (const name of points.split(" ")) await this.clickAt(await this.point(name, scope));
  }

  async tap(name, scope) {
    await this.clickAt(await this.point(name, scope), "touch");
  }

  /** The colour drawn just off the centre of a point, as [red, green, blue, alpha]. */
  async pixel(name, scope, layer = 1) {
    const read = (canvases, [x, y], layer) => {
      const canvas = canvases[layer];
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      const at = [(x + 7 - box.x) * scale, (y + 7 - box.y) * scale];
      return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
    };
    return this.query("canvas", scope, read, await this.point(name, scope), layer);
  }

  async type(text) {
    await this.page.$eval("#typed", (input) => input.select());
    await this.page.type("#typed", text);
    await this.page.keyboard.press("Enter");
  }

  /** Sets the open dialog's controls by name. */
  async fill(values) {
    for (const [name, value] of Object.entries(values)) {
      const selector = `dialog[open] [name=${name}]`;
      await this.page.waitForSelector(selector);
      const type = await this.page.$eval(selector, (control) => control.type);
      await this.page.$eval(selector, (control) => {
        for (let fold = control; fold; fold = fold.parentElement.closest("details"))
          fold.open = true;
      });
      if (type === "radio") await this.clickOn(`${selector}[value="${value}"]`);
      else if (type === "select-one") await this.page.select(selector, `${value}`);
      else if (type !== "checkbox") {
        await this.page.$eval(selector, (input) => input.select());
        await this.page.type(selector, `${value}`);
      } else if ((await this.page.$eval(selector, (box) => box.checked)) !== value) {
        await this.clickOn(selector);
      }
    }
  }

  /** Starts a game: `{ opponent: "human", preset: "renju" }`. choices.ts names the fields. */
  async newGame({ swap2, ...choices } = {}) {
    if (swap2 !== undefined) choices.opening = swap2 ? "swap2" : "";
    await this.press("New game");
    await this.page.waitForSelector("dialog[open] form");
    await this.fill(choices);
    await this.press("Start");
    await this.until(() => this.page.$$eval("dialog [name=preset]", (radios) => radios.length), 0);
  }

  /** Changes settings, such as `{ lang: "zh-Hans" }`, from English. */
  async settings(values) {
    await this.menu("Settings");
    await this.fill(values);
    await this.page.keyboard.press("Escape");
    await this.until(() => this.page.$$eval("dialog", (dialogs) => dialogs.length), 0);
  }

  /** Skips to the end of whatever is fading in, and waits until the page has been laid out. */
  finishAnimations() {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      }
    });
  }

  /** Fails on any serious or critical axe-core finding. */
  async checkAccessibility() {
    await this.finishAnimations();
    if (!(await this.page.evaluate(() => "axe" in globalThis)))
      await this.page.evaluate(`${axe}; 0`);
    const findings = await this.page.evaluate(async () => {
      const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
    });
    assert.deepEqual(findings, []);
  }

  /** Asks the browser to free what nothing refers to. */
  async collectGarbage() {
    if (this.page.browser().protocol === "cdp") {
      await (await this.page.createCDPSession()).send("HeapProfiler.collectGarbage");
    } else {
      await this.page.evaluate(() => globalThis.TestUtils.gc());
    }
  }

  /** Writes screenshots/NAME.png, to be looked at. */
  async screenshot(name) {
    mkdirSync("screenshots", { recursive: true });
    await this.page.screenshot({ path: `screenshots/${name}.png` });
  }
}
