// Reading and writing records through dist/core.js, and what another program makes of our SGF.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import sgf from "@sabaki/sgf";
import { assert, dist, inNode } from "./harness/index.mjs";

async function read(record, options) {
  const { Game, init } = await import("../../dist/core.js");
  await init();
  return Game.read(record, options)[0];
}

const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];

const AWKWARD = `(;SZ[15]RU[Yamaguchi]5A[aa][bb]7B[x]LB[aa:1]C[a\\]\\\\ 活三]LB[bb:2]
  ;B[hh]C[one]TR[aa]C[two];W[hg];B[jf];W[ig];B[ie];C[aside](;W[];B[cc])(;W[dd]))`;

inNode("Sabaki's parser reads what is written, with each key once in a node", async () => {
  for (const record of [AWKWARD, AWKWARD.replace(";W[dd]", ";W[dd]AB[ee]AW[ff]AB[gg]PL[B]")]) {
    const text = (await read(record)).write("sgf");
    const [root, another] = sgf.parse(text);
    assert.deepEqual(
      [root.data.C, root.data.LB, another],
      [["a]\\ 活三"], ["aa:1", "bb:2"], undefined],
    );
    const nodes = nodesOf(root).map((node) => node.data);
    assert.deepEqual(
      nodes.flatMap((data) => data.B ?? data.W ?? []),
      "hh hg jf ig ie  cc dd".split(" "),
    );
    assert.ok(nodes.every(({ B, W, AB, AW, AE, PL }) => !((B || W) && (AB || AW || AE || PL))));
    // The parser would merge a key that came twice, so the names are counted in the text.
    const names = sgf.tokenize(text).filter((token) => token.type === "prop_ident");
    assert.equal(names.length, nodes.flatMap(Object.keys).length);
  }
});

inNode("a format says what it leaves out, or refuses", async () => {
  const game = await read(AWKWARD);
  const [, ...nodes] = nodesOf(sgf.parse(game.write("sgf-renlib"))[0]);
  assert.equal(nodes.map(({ data }) => data.B ?? data.W).join(" "), "hh hg jf ig ie tt cc");
  assert.deepEqual(game.leftOut("sgf-renlib"), ["variations", "characters"]);
  assert.match(
    (await read(game.write("renlib"))).write("sgf"),
    /活三]LB\[aa:1]\[bb:2];B\[hh]C\[one/,
  );
  const four = await read("(;SZ[19]WZK[4])");
  assert.throws(() => four.write("renlib"), { code: "cannot-write", reason: "size" });
  assert.throws(() => four.write("psq"), { code: "cannot-write", reason: "row-length" });
});

inNode("an ambiguous warning names its ways, and one of them answers it", async () => {
  const [{ code, ways }] = (await read("I had white: h8 i9")).warnings();
  assert.deepEqual([code, ways], ["ambiguous", ["in-turn", "as-labelled"]]);
  const game = await read("I had white: h8 i9", { ways: [ways[1]] });
  assert.deepEqual([game.write("moves"), game.warnings()], ["pass h8 i9", []]);
  await assert.rejects(read("h8", { ways: ["sideways"] }), { code: "bad-option", option: "ways" });
});

inNode("the encoding option outranks the guess", async () => {
  const bytes = Buffer.from("(;PB[\xC8\xE6\xBD\xC2])", "latin1");
  assert.equal((await read(bytes)).warnings()[0].code, "encoding-guessed");
  assert.match((await read(bytes, { encoding: "euc-kr" })).write("sgf"), /PB\[흑승]/);
  await assert.rejects(read(bytes, { encoding: "runes" }), {
    code: "bad-option",
    option: "encoding",
  });
});

inNode("a record that stops at a Swap2 choice takes a click", async () => {
  const game = await read("(;WZO[swap2];B[hh];W[ig];B[jf])");
  assert.equal(game.click(0, 0), "played");
  assert.equal(game.write("moves"), "h8 i9 j10 a15");
});

inNode("a position is written as SVG, with its marks", async () => {
  const svg = (await read("(;SZ[9]AB[cc]LB[dd:<A>])")).write("svg");
  assert.match(svg, /^<svg .*&lt;A/s);
});

/** Runs a function on `wuziqi/core`, in a process whose modules may have this much memory. */
function withMemory(megabytes, run) {
  const script = `const core = await import("${pathToFileURL(`${dist}/core.js`)}");
    await core.init();
    console.log(JSON.stringify((${run})(core)));`;
  const flags = [`--wasm-max-mem-pages=${megabytes * 16}`, "--input-type=module"];
  return JSON.parse(execFileSync(process.execPath, [...flags, "--eval", script]));
}

inNode("a loop that frees nothing fits in memory, and its first game is still whole", () => {
  const after = withMemory(400, ({ Game }) => {
    const [first] = Game.read("(;B[hh];W[ig](;B[aa])(;B[bb];W[bb]))");
    first.undo();
    first.click(1, 1);
    first.undo();
    const large = `(;C[${"x".repeat(2_000_000)}])`;
    for (let count = 0; count < 300; count++) Game.read(large);
    for (let count = 0; count < 400_000; count++) new Game();
    first.redo();
    return [first.write("moves"), first.warnings()[0].code];
  });
  assert.deepEqual(after, ["h8 i9 b14", "bad-move"]);
});

inNode("a record that memory cannot hold gives a coded error, and costs nothing", () => {
  const after = withMemory(80, ({ Game }) => {
    const codes = ["(;B[hh]C[a])".repeat(150_000), " ".repeat(50e6)].map((record) => {
      try {
        return Game.read(record).length;
      } catch (error) {
        return error.code;
      }
    });
    return [...codes, Game.read("(;B[hh])".repeat(1000)).length];
  });
  assert.deepEqual(after, ["out-of-memory", "out-of-memory", 1000]);
});
