// Diagrams, replays and puzzles that a teacher writes on their own page.
import { openArticle } from "./harness/article.mjs";
import { assert, inChromium, PHONE } from "./harness/index.mjs";

const board = (attributes, record) =>
  `<wuziqi-board ${attributes}>${record ? `<script type="text/plain">${record}</script>` : ""}</wuziqi-board>`;
const allReady = (tab) =>
  tab.page.evaluate(async () => {
    await customElements.whenDefined("wuziqi-board");
    await Promise.allSettled([...document.querySelectorAll("wuziqi-board")].map((b) => b.ready));
  });
const label = (tab, scope) => tab.query(".grid", scope, ([grid]) => grid.ariaLabel);
const boxes = (tab, selector, scope) =>
  tab.query(selector, scope, (nodes) =>
    nodes.map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return [x, y + scrollY, width, height].map(Math.round);
    }),
  );
const STATUS = "[role=status]";
const THREE = "SZ[9]AB[be][ce][de]AW[cd][df][ec]";

inChromium(
  "a diagram shows set-up, marks, a crop and numbers, and reads them out",
  async (bench) => {
    const files = { "two.sgf": "(;SZ[9];B[aa])(;SZ[9];B[ee];W[ff]LB[aa:<b>x];B[gg])" };
    const body = [
      board(
        'id="a" mode="diagram" black="b2 c2 h8" white="d2" marks="a2:A c2:triangle" view="a1:g7"',
      ),
      board('id="b" mode="diagram" size="9" moves="a1 b1 c1" numbers="2" coordinates="off"'),
      board('id="c" mode="diagram" src="two.sgf" game="2" at="2" numbers="off" theme="book"'),
    ];
    const tab = await openArticle(bench, body.join(""), { files });
    await allReady(tab);
    const texts = (scope) =>
      tab.query("text", scope, (all) => all.map((t) => t.textContent).join(""));
    assert.equal(
      await label(tab, "#a"),
      "Diagram, 15 by 15. a2, empty, A; b2, black; c2, black, triangle; d2, white",
    );
    assert.equal(await texts("#a"), "abcdefg7654321A");
    assert.equal(await texts("#b"), "12");
    assert.equal(
      await label(tab, "#c"),
      "Diagram, 9 by 9. a9, empty, <b>x; e5, black; f4, white, last move",
    );
    assert.match(await texts("#c"), /<b>x$/);

    const ground = () => tab.query("rect", "#a", ([rect]) => getComputedStyle(rect).fill);
    await tab.page.$eval("#a", (a) => a.style.setProperty("--wuziqi-board", "rgb(0, 0, 255)"));
    await tab.until(ground, "rgb(0, 0, 255)");
    await tab.page.$eval("#b", (b) => {
      b.removeAttribute("moves");
      b.innerHTML = '<script type="text/plain">(;SZ[7];B[aa])</script>';
    });
    await tab.until(() => tab.moves("#b"), "a7");
  },
);

inChromium(
  "a replay offers variations, and no comment moves its board or buttons",
  async (bench) => {
    const long = "A long thought. ".repeat(60);
    const record = `(;SZ[9]GN[Ways];B[ee]C[Pick one](;W[ff]C[${long}];B[gg])(;W[dd]C[<i>Other</i>]))`;
    const style = 'style="width: 300px; height: 480px"';
    const tab = await openArticle(bench, board(`mode="replay" at="1" ${style}`, record), {
      viewport: PHONE,
    });
    await tab.sees("Pick one", STATUS);
    const layout = () => boxes(tab, ".grid, .line button, .bar");
    const before = await layout();
    assert.match(await tab.describe("d6"), /variation B/);
    await tab.press("B · d6");
    await tab.sees("<i>Other</i>", STATUS);
    await tab.press("Previous move");
    await tab.tap("f4");
    await tab.sees("Tap again", STATUS);
    assert.deepEqual(await layout(), before);
    await tab.tap("f4");
    await tab.sees(/Move 2 of 3[\s\S]*A long thought/, STATUS);
    assert.deepEqual(await layout(), before);
    await tab.checkAccessibility();
  },
);

inChromium("a set of puzzles gives its author's comments, and keeps progress", async (bench) => {
  const record = `(;${THREE}C[Open four?](;B[ee]C[RIGHT Both ends.];W[ae];B[fe])(;B[ae]C[WRONG The edge.];W[ee]))
    (;SZ[9]WZG[defend]AB[df][fe][dc]AW[cf][de][ed])
    (;${THREE}WZG[win];B[ii]C[Far away.])`;
  const tab = await openArticle(bench, board('mode="puzzle" save="class"', record));
  await tab.sees("Open four?", STATUS);
  await tab.sees("Puzzle 1 of 3 · 0 solved", ".progress");
  const before = await boxes(tab, ".grid, .bar");
  await tab.click("a5");
  await tab.sees("Not that one. The edge.", STATUS);
  assert.deepEqual(await boxes(tab, ".grid, .bar"), before);
  await tab.press("Try again");
  await tab.click("e5");
  await tab.sees("White answers at a5. Both ends.", STATUS);
  await tab.click("f5");
  await tab.sees("1 solved", ".progress");
  assert.ok(!tab.server.requests.some((name) => /engine|worker/.test(name)));

  await tab.reload();
  await tab.sees("Puzzle 2 of 3 · 1 solved", ".progress");
  await tab.sees("Stop White from winning", STATUS);
  await tab.click("f7");
  await tab.press("Next puzzle");
  await tab.click("i1");
  await tab.sees(/Not that one.*Far away\./, STATUS);
  await tab.press("Try again");
  await tab.click("e5");
  await tab.sees("Good.", STATUS);
  await tab.checkAccessibility();
});

inChromium("a wrong mark, crop, move or record is named in its board's place", async (bench) => {
  const wrong = [
    [board('mode="diagram" marks="a1:A z9:B"'), /use marks\. z9 is not a point/],
    [board('mode="diagram" marks="<b>"'), /<b> is not a mark/],
    [board('mode="diagram" view="a1"'), /view="a1".*two opposite corners/],
    [board('black="a1" white="a1"'), /use white\. a1 has two stones/],
    [board('mode="replay" moves="h8" at="3"'), /at="3".*from 0 to 1/],
    [board('mode="replay" numbers="some"'), /numbers="some"/],
    [board('opening="sicilian"'), /opening="sicilian".*swap2/],
    [board('size="3" opening="pro"'), /opening="pro".*at least/],
    [board('mode="diagram" game="3"', "(;SZ[9])"), /game="3".*has 1 game,/],
    [board('mode="diagram" moves="a1"', "(;SZ[9])"), /use moves.*has a record already/],
    [board('mode="diagram"', "(;SZ[9]TR[pp])"), /record inside.*TR\[pp\]/],
    [board('mode="replay"', "(;SZ[9];B[aa];W[aa])"), /record inside.*Move 2, a9/],
    [board('mode="puzzle"', "(;SZ[9]WZG[tree]AB[aa])"), /no right move/],
  ];
  const body = wrong.map(([html], index) => `<div id="w${index}">${html}</div>`).join("");
  const tab = await openArticle(bench, body + board('id="ok" mode="replay"', "h8 i9"));
  for (const [index, [, message]] of wrong.entries()) {
    await tab.sees(message, "[role=alert]", `#w${index}`);
  }
  await tab.sees("Move 2 of 2", STATUS, "#ok");
  assert.equal((await tab.events()).length, wrong.length);
});

inChromium("fifty diagrams hold no canvas, load no engine and do not shift", async (bench) => {
  const kinds = [
    board('mode="diagram" moves="h8 i9" view="e5:k9"'),
    board('mode="diagram" coordinates="off" view="a5:i9"', "(;SZ[9]VW[aa:ie]AB[bb]LB[cc:A])"),
  ];
  const others = [board(""), board('mode="replay" size="9"', "(;SZ[9];B[aa])")];
  const body = others.join("") + kinds.join("").repeat(25) + others[1].repeat(20);
  const before = () => {
    const { fetch } = window;
    const held = new Promise((release) => Object.assign(window, { release }));
    window.fetch = (...request) => held.then(() => fetch(...request));
    Object.defineProperty(window, "devicePixelRatio", { value: 3 });
  };
  const tab = await openArticle(bench, body, { viewport: PHONE, before });
  await tab.page.evaluate(() => customElements.whenDefined("wuziqi-board").then(() => {}));
  const waiting = await boxes(tab, "wuziqi-board");
  await tab.page.evaluate(() => window.release());
  await allReady(tab);
  assert.deepEqual(await boxes(tab, "wuziqi-board"), waiting);
  await tab.until(() => tab.query("svg", null, (figures) => figures.length), 50);
  assert.deepEqual(
    tab.server.requests.filter((name) => /engine|worker|full/.test(name)),
    [],
  );

  const megabytes = () =>
    tab.query("canvas", null, (all) =>
      all.reduce((sum, c) => sum + (c.width * c.height) / 250_000, 0),
    );
  await tab.until(megabytes, (used) => used > 10 && used < 50);
  const last = "wuziqi-board:last-of-type";
  await tab.until(
    () => tab.pixel("a9", last).catch(() => []),
    ([, , , alpha]) => alpha > 0,
  );
  assert.ok((await megabytes()) < 60);
});

inChromium("boards shrink in a grid, and keep a width where nothing gives one", async (bench) => {
  const cells = ["play", "replay", "diagram"].map(
    (mode) => `<div>${board(`mode="${mode}"`)}</div>`,
  );
  const tab = await openArticle(
    bench,
    `<div id="grid" style="display: grid; grid-template-columns: 1fr 1fr 1fr; width: 750px">${cells.join("")}</div>
     <div id="float" style="float: left">${board("")}</div>`,
  );
  await allReady(tab);
  const widths = async (scope) => (await boxes(tab, ".board-view", scope)).map((box) => box[2]);
  assert.deepEqual([await widths("#grid"), await widths("#float")], [[250, 250, 250], [480]]);
});

inChromium("`opening` plays an opening rule, also from set moves", async (bench) => {
  const tab = await openArticle(
    bench,
    board('id="rif" rule="renju" opening="rif"') +
      board('id="swap" opening="swap2" moves="h8 i9 j9" opponent="computer" level="1"'),
  );
  await allReady(tab);
  const results = await tab.page.$eval("#rif", (rif) =>
    ["a1", "h8", "h9", "h10"].map((p) => rif.play(p)),
  );
  assert.deepEqual(results, ["outside-zone", "played", "played", "played"]);
  await tab.press("Take White", "#rif");
  await tab.click("a1", "#rif");
  await tab.sees(/Offer/i, STATUS, "#rif");
  await tab.press("Take Black", "#swap");
  await tab.moveCount(4, "#swap");
});

inChromium("it repaints, survives another document, and finds an outer lang", async (bench) => {
  const body = `${board('moves="h8"')}<iframe width="400" height="500"></iframe><p lang="zh-Hans"><span></span>`;
  const tab = await openArticle(bench, body);
  const isDrawn = ([, , , alpha]) => alpha === 255;
  await tab.ready();
  await tab.until(() => tab.pixel("c3", null, 0).catch(() => []), isDrawn);
  await tab.query("canvas", null, (canvases) => {
    for (const canvas of canvases) canvas.getContext("2d").reset();
  });
  assert.ok(!isDrawn(await tab.pixel("c3", null, 0)));
  await tab.query("canvas", null, ([canvas]) => canvas.dispatchEvent(new Event("contextrestored")));
  await tab.until(() => tab.pixel("c3", null, 0), isDrawn);

  await tab.page.evaluate(() => {
    window.moved = document.querySelector("wuziqi-board");
    document.querySelector("iframe").contentDocument.body.append(moved);
    const shadow = document.querySelector("span").attachShadow({ mode: "open" });
    shadow.innerHTML = "<wuziqi-board></wuziqi-board>";
  });
  const looks = () =>
    tab.page.evaluate(() => {
      const canvas = moved.shadowRoot
        .querySelector(".board-view")
        .shadowRoot.querySelector("canvas");
      const { borderRadius } = getComputedStyle(moved.shadowRoot.querySelector(".bar"));
      return [canvas.width, canvas.clientWidth, borderRadius, moved.moves].join();
    });
  await tab.until(looks, /^(\d{3}),\1,10px,h8$/);
  await tab.sees("轮到黑方", STATUS);
});

inChromium("the examples page is a lesson that works, with its code", async ({ serve, open }) => {
  const tab = await open(`${(await serve()).url}examples.html`);
  await tab.sees('marks="b3:A', "pre");
  await allReady(tab);
  await tab.press("A · f5");
  await tab.sees("A four across", STATUS, "#fourThree");
  await tab.click("e5", "#puzzles");
  await tab.press("Next puzzle");
  await tab.click("g7", "#puzzles");
  await tab.sees("Good.", STATUS, "#puzzles");
  assert.equal(await tab.text("[role=alert]"), "");
  await tab.checkAccessibility();
});
