// A whole game, Study and an embed in WebKit, on dist/ as it stands.
import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { root } from "../../tools/lib/process.mjs";
import { serve } from "../e2e/harness/server.mjs";
import { DOUBLE_TAP_MS, findVisible } from "../e2e/harness/tab.mjs";
import { startWebKit, until } from "./driver.mjs";

const ARTICLE = `<!doctype html><html lang="en"><title>Article</title>
  <script type="module" src="wuziqi.js"></script>
  <wuziqi-board opponent="computer" level="3"></wuziqi-board>`;

const server = await serve({ folder: path.join(root, "dist"), files: { "article.html": ARTICLE } });
const browser = await startWebKit();
console.log(`WebKitGTK ${browser.version}`);
after(async () => {
  await browser.close();
  await server.close();
});

/** Calls `use(visibleMatches, ...args)` in the page. */
function query(selector, use, ...args) {
  const code = `(selector, ...args) => (${use})((${findVisible})(selector), ...args)`;
  return browser.run(code, selector, ...args);
}

function sees(selector, pattern) {
  const text = (nodes) => nodes.map((node) => node.innerText).join("\n");
  return until(
    () => query(selector, text),
    (found) => pattern.test(found),
  );
}

async function press(selector, name = "") {
  const centre = (nodes, name) => {
    const node = nodes.find((node) => (node.ariaLabel ?? node.innerText).startsWith(name));
    node?.scrollIntoView({ block: "nearest" });
    const box = node?.getBoundingClientRect();
    return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  };
  await until(() => query(selector, centre, name));
  await pause(DOUBLE_TAP_MS);
  await browser.clickAt(await until(() => query(selector, centre, name)));
}

const play = (point) => press("[role=gridcell]", `${point},`);
const board = (read) => query("wuziqi-board", `([board]) => (${read})(board)`);
const moves = async () => (await board((it) => it?.moves))?.match(/\S+/g) ?? [];

test("a whole game against the computer is played, drawn and kept", async () => {
  await browser.goTo(server.url);
  await browser.run(() => {
    addEventListener("end", ({ detail }) => Object.assign(window, { ending: detail }), true);
  });
  const result = () => browser.run(() => window.ending?.result);
  const scattered = [..."acegikmo"].flatMap((column) => [`${column}1`, `${column}15`]);
  for (const point of scattered) {
    const before = await moves();
    if (before.includes(point)) continue;
    await play(point);
    await until(moves, (now) => now.length === before.length + 2);
    if (await result()) break;
  }
  assert.equal(await result(), "white");
  const isPainted = (canvases) =>
    canvases.every((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some(Boolean);
    });
  await until(() => query("canvas", isPainted));
  await press("nav a, nav button", "My games");
  await sees("main", /White won/);
});

test("Study takes moves, analyses them and has them after a reload", async () => {
  await browser.goTo(`${server.url}#/study`);
  await sees(".study-status", /Start/);
  for (const point of ["h8", "i9", "j8"]) await play(point);
  await sees(".study-status", /Move 3, j8/);
  await press("button", "Keep moves");
  await press(".study-tabs button", "Analysis");
  await sees(".analysis .candidate", /\d+%/);
  await browser.run(() => {
    document.body.replaceChildren();
    location.reload();
  });
  await sees(".study-status", /Move 3, j8/);
});

test("an embedded board answers a move", async () => {
  await browser.goTo(`${server.url}article.html`);
  await play("h8");
  await until(moves, (now) => now.length === 2 && now[0] === "h8");
});
