// Share, homework, pictures, paper and `wuziqi render`.
import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { inflateSync } from "node:zlib";
import { assert, dist, inBrowsers, inChromium, inNode, root } from "./harness/index.mjs";

const CLI = path.join(root, "tools/cli.mjs");
const STATUS = "[role=status]";
const frozen = (name) => readFileSync(path.join(root, "tests/e2e/frozen", name), "utf8");

/** Runs in the page: a headless browser has no share sheet, download shelf or printer to look into. */
function catchOutput() {
  navigator.canShare = () => true;
  navigator.share = async ({ url, text, files }) => {
    window.sent = { url, text, type: files?.[0].type };
  };
  window.print = () => Object.assign(window, { printed: true });
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    window.saved = blob;
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = function () {
    window.savedAs = this.download;
  };
}

/** Takes a released lesson's link to Study, and presses Share there. */
async function shareLesson(bench, stored = {}) {
  const kept = { "wuziqi:study-analysis": '{"version":1,"lines":1,"pace":"off"}', ...stored };
  const before = `(${catchOutput})(); Object.assign(localStorage, ${JSON.stringify(kept)})`;
  const hash = `#/lesson?r=${JSON.parse(frozen("lesson-links.json")).replay}&mode=replay`;
  const tab = await bench.openSite({ hash, before });
  await tab.press("Open in Study");
  await tab.address(/^#\/study/);
  await tab.press("Share", "#screen");
  await tab.sees("Make an open four.", STATUS, "dialog");
  return tab;
}

const output = (tab) => tab.until(() => tab.query("textarea", null, ([box]) => box?.value));

async function saved(tab, button, type) {
  await tab.press(button);
  await tab.until(() => tab.page.evaluate(() => window.saved?.type), type);
}

/** Firefox packs a PDF's pages into compressed streams of objects. */
function pageCount(bytes) {
  const pdf = Buffer.from(bytes).toString("latin1");
  const packed = [...pdf.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)];
  const unpacked = packed.map(([, stream]) => inflateSync(Buffer.from(stream, "latin1")));
  return [pdf, ...unpacked].join("\n").match(/\/Type\s*\/Page\b/g).length;
}

/** The package's own server, as `npx wuziqi` starts it. */
async function packageServer(bench) {
  const server = spawn(process.execPath, [CLI, "--port", "0"]);
  bench.cleanUps.push(() => server.kill());
  const [line] = await server.stdout.take(1).toArray();
  return { url: `${line}`.match(/http:\S+/)[0] };
}

async function pasted(bench, html) {
  const page = `<!doctype html><meta charset="utf-8"><title>Blog</title>${html}`;
  const blog = await bench.serve({ files: { "post.html": page }, blocked: /\.(js|wasm)$/ });
  return bench.open(`${blog.url}post.html`);
}

inBrowsers("Share writes what the user sees, and it works on another origin", async (bench) => {
  bench.server = await packageServer(bench);
  const tab = await shareLesson(bench);
  const written = {};
  for (const kind of ["replay", "diagram", "puzzle"]) {
    await tab.fill({ kind, way: "code" });
    written[kind] = await tab.until(() => output(tab), new RegExp(`mode="${kind}"`));
  }
  await tab.sees("Right: e5.", "dialog");
  await tab.checkAccessibility();
  await tab.fill({ way: "link" });
  const link = await output(tab);
  await tab.fill({ way: "frame" });
  const iframe = await tab.query("textarea", null, ([, box]) => box.value);

  const sections = Object.entries(written).map(
    ([id, code]) => `<section id="${id}">${code}</section>`,
  );
  const blog = await pasted(bench, sections.join("") + iframe);
  await blog.sees(/Fours[\s\S]*A · e5[\s\S]*Make an open four/, ".commentary", "#replay");
  assert.equal(await blog.moves("#replay wuziqi-board"), "d5 e7");
  assert.equal(await blog.describe("i1", "#replay"), undefined);
  await blog.sees("Fours\nMake an open four.", "figcaption");
  assert.match(
    await blog.query(".grid", "#diagram", ([grid]) => grid.ariaLabel),
    /d5, black 1, triangle/,
  );
  await blog.click("e5", "#puzzle");
  await blog.sees("</script><b>Both</b> ends.", STATUS, "#puzzle");
  const frame = await (await blog.page.$("iframe")).contentFrame();
  const framed = () =>
    frame.evaluate(() => document.querySelector("wuziqi-board")?.shadowRoot?.textContent);
  await blog.until(framed, /Make an open four/);

  const pupil = await bench.open(link, { profile: await bench.newProfile() });
  await pupil.sees("Make an open four.", STATUS, "#screen");
  await pupil.click("a5", "#screen");
  await pupil.sees("Not that one. The edge.", STATUS, "#screen");
  await pupil.follow(link.slice(0, -20));
  await pupil.sees("This link is cut off", "[role=alert]");
});

inChromium("Send says that the share sheet has failed only while that is so", async (bench) => {
  const tab = await bench.openSite({ before: catchOutput });
  await tab.click("h8");
  await tab.menu("Share");
  const sendWith = async (name) => {
    await tab.page.evaluate((name) => {
      window.isAsked = false;
      const value = async () => {
        window.isAsked = true;
        if (name) throw new DOMException("", name);
      };
      Object.defineProperty(navigator, "share", { value, configurable: true });
    }, name);
    await tab.press("Send…");
    await tab.until(() => tab.page.evaluate(() => window.isAsked));
  };
  for (const harmless of ["", "AbortError", "InvalidStateError"]) {
    await sendWith("NotAllowedError");
    await tab.sees("The share sheet did not open", "dialog");
    await sendWith(harmless);
    await tab.sees((text) => !text.includes("did not open"), "dialog");
  }
});

inChromium("a played game leads with its result and the share sheet", async (bench) => {
  const tab = await bench.openSite({ before: catchOutput });
  await tab.newGame({ opponent: "human", preset: "tictactoe" });
  await tab.click("a1 a2 b1 b2 c1");
  await tab.menu("Share");
  await tab.press("Send…");
  const sent = await tab.until(() => tab.page.evaluate(() => window.sent));
  assert.match(sent.text, /^X wins.*5 moves$/);
  assert.deepEqual([sent.type, sent.url], ["image/png", await output(tab)]);

  await saved(tab, "Save as PNG", "image/png");
  const [width, stone, empty] = await tab.page.evaluate(async () => {
    const image = await createImageBitmap(window.saved);
    const ctx = new OffscreenCanvas(image.width, image.height).getContext("2d");
    ctx.drawImage(image, 0, 0);
    // The middles of a1, where the X crosses, and of c3.
    const red = (x, y) => ctx.getImageData(x, y, 1, 1).data[0];
    return [image.width, red(250, 830), red(855, 225)];
  });
  assert.ok(width === 1080 && stone < 120 && empty > 220, `${[width, stone, empty]}`);
  const reader = await bench.openSite({
    hash: new URL(sent.url).hash,
    profile: await bench.newProfile(),
  });
  await reader.until(() => reader.moves(), "a1 a2 b1 b2 c1");

  await tab.page.bringToFront();
  await tab.fill({ tab: "lesson", kind: "puzzle" });
  await tab.sees("the game is already over", "dialog");
  assert.equal(await tab.text("textarea"), "");
});

inChromium("pictures come as PNG, SVG and GIF, and the game prints", async (bench) => {
  const tab = await shareLesson(bench);
  await tab.page.focus("dialog [name=title]");
  await tab.page.$eval("dialog [name=title]", (input) => input.select());
  await tab.page.keyboard.sendCharacter("棋".repeat(100));
  await tab.fill({ tab: "picture", width: 600, look: "book" });
  const size = () =>
    tab.page.evaluate(async () => {
      const { width, height } = await createImageBitmap(window.saved);
      return [width, height];
    });
  await saved(tab, "Save as PNG", "image/png");
  assert.deepEqual(await size(), [600, 600]);
  await saved(tab, "Save as SVG", "image/svg+xml");
  assert.match(await tab.page.evaluate(() => window.saved.text()), /<title>棋{100}<.*fill="#fff"/);
  assert.equal(await tab.page.evaluate(() => window.savedAs), `${"棋".repeat(50)}.svg`);
  await saved(tab, "Save as GIF", "image/gif");
  assert.deepEqual(await size(), [560, 560]);
  const frames = await tab.page.evaluate(async () => {
    const decoder = new ImageDecoder({ data: await window.saved.arrayBuffer(), type: "image/gif" });
    await decoder.tracks.ready;
    await decoder.decode({ frameIndex: 5 });
    return decoder.tracks.selectedTrack.frameCount;
  });
  assert.equal(frames, 6);

  await tab.fill({ tab: "print" });
  await tab.press("Print the game…");
  await tab.sees(
    /棋.*<i>Black<\/i>.*5\.\sf5.*✓ <\/script><b>Both<\/b> ends.*Instead: 3\.\sa5 The edge\. 4\.\se5 \(4\.\sa9 Nested/s,
    ".sheet",
  );
  await tab.press("Print", "dialog.printing");
  assert.equal(await tab.page.evaluate(() => window.printed), true);
  await tab.back();
  await tab.until(() => tab.page.$$eval(".printout", (all) => all.length), 0);
});

inChromium("a set is added to, sent as homework, and printed six to a page", async (bench) => {
  const tab = await shareLesson(bench, { "wuziqi:lesson-set": frozen("lesson-set-1.json") });
  await tab.fill({ kind: "puzzle" });
  await tab.press("Add to my set");
  await tab.press("Open my set (8)");
  await tab.press("Remove puzzle 7");
  await tab.press("Move puzzle 7 up");
  await tab.sees("6. Fours", "dialog");
  await tab.checkAccessibility();
  const link = await output(tab);

  await tab.press("Print a worksheet…");
  await tab.sees(/Week 3\s+Name.*Black to play.*Answers\s.*6\. e5\s+e5 a5 f5/s, ".paper-preview");
  for (const paper of [{ format: "A4" }, { format: "Letter", landscape: true }]) {
    assert.equal(pageCount(await tab.page.pdf(paper)), 4, paper.format);
  }

  const pupil = await bench.open(link, { profile: await bench.newProfile() });
  await pupil.sees("Puzzle 1 of 7", ".progress");
  await pupil.sees("Week 3", "h1");
});

inChromium("Share says when a puzzle stops being one, or a link is too long", async (bench) => {
  const tab = await bench.openSite({ hash: "#/puzzles?lesson=1" });
  await tab.press("Share", "#screen");
  assert.match(await output(tab), /#g\d\./);
  await tab.fill({ kind: "replay" });
  await tab.sees("This was a puzzle.", "dialog");
  await tab.page.$eval("[name=title]", (input) => {
    input.value = "long ".repeat(500);
    input.dispatchEvent(new Event("input"));
  });
  await tab.sees("too long for some chats", "dialog");
});

inNode("wuziqi render writes SVG, and names what is wrong", () => {
  const game = path.join(dist, "examples.sgf");
  const render = (...rest) =>
    spawnSync(process.execPath, [CLI, "render", ...rest], { encoding: "utf8" });
  const whole = render(game).stdout;
  assert.equal(whole.match(/<circle/g).length, 27);
  assert.ok(whole.startsWith("<svg xmlns") && whole.length < 20_000);
  const part = render(game, "--move", "3", "--crop", "h8:j10", "--theme", "book").stdout;
  assert.deepEqual([part.match(/<circle/g).length, part.includes("Gradient")], [2, false]);
  for (const [options, message] of [
    [[game, "--move", "28"], /--move is wrong.*from 0 to 27/],
    [[game, "--crop", "a1:z9"], /--crop is wrong. z9 is not a point/],
    [[game, "--theme", "neon"], /--theme must be wood, paper or book/],
    [[game, "--game", "2"], /has 1 game,/],
    [["no-such.sgf"], /no-such\.sgf/],
    [[], /render takes one file/],
  ]) {
    const { status, stdout, stderr } = render(...options);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});
