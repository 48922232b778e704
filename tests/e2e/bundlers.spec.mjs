// The package under other people's bundlers, each with the one setting that docs/reference/embedding.md gives.
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import * as esbuild from "esbuild";
import webpack from "webpack";
import { assert, dist, inChromium, inNode, root } from "./harness/index.mjs";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "wuziqi-bundlers-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

const PROGRAM = `import * as board from "wuziqi/board";
  import { Engine, init } from "wuziqi/core";
  await Promise.all([board.init(), init()]);
  const game = new board.Game();
  for (const x of [3, 4, 5, 6]) {
    game.click(x, 7);
    game.click(2 * x, 0);
  }
  const { move } = await new Engine().search(game, { nodes: 1000, seed: 1 });
  game.click(move.x, move.y);
  console.log(game.status().result);`;
const PAGE = `<!doctype html><script type="module" src="./main.js"></script>
  <wuziqi-board opponent="computer" level="7"></wuziqi-board>`;

/** A project with dist/ installed as the package, and these files. */
function project(files) {
  const folder = fs.mkdtempSync(path.join(scratch, "project-"));
  const installed = path.join(folder, "node_modules/wuziqi");
  fs.cpSync(dist, path.join(installed, "dist"), { recursive: true });
  fs.cpSync(path.join(root, "package.json"), path.join(installed, "package.json"));
  for (const [name, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files })) {
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

function outputOf(script) {
  return execFileSync(process.execPath, [script], { encoding: "utf8", stdio: "pipe" });
}

async function playsComputer(tab) {
  await tab.ready();
  await tab.click("h8");
  await tab.moveCount(2);
  assert.equal(await tab.text(".note"), "");
}

for (const vite of ["vite-7", "vite"]) {
  inChromium(`it plays under the dev server of ${vite}`, async (bench) => {
    const cwd = project({
      "index.html": PAGE,
      "main.js": 'import "wuziqi";',
      "vite.config.js": 'export default { optimizeDeps: { exclude: ["wuziqi"] } };',
    });
    const program = path.join(root, "node_modules", vite, "bin/vite.js");
    const flags = ["--host", "127.0.0.1", "--port", "0"];
    const env = { ...process.env, NO_COLOR: "1" };
    const server = spawn(process.execPath, [program, ...flags], { cwd, env });
    bench.cleanUps.push(() => server.kill());
    let printed = "";
    let url;
    for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
      printed += chunk;
      url = printed.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
      if (url) break;
    }
    assert.ok(url, printed);
    await playsComputer(await bench.open(url));
  });
}

inChromium("under esbuild, it plays from a copy beside the bundle", async ({ serve, open }) => {
  const folder = project({ "main.js": 'import "wuziqi";' });
  const out = path.join(folder, "out");
  await esbuild.build({
    absWorkingDir: folder,
    entryPoints: ["main.js"],
    bundle: true,
    format: "esm",
    outdir: out,
    alias: { wuziqi: "/wuziqi/wuziqi.js" },
    external: ["/wuziqi/*"],
  });
  execFileSync(process.execPath, [path.join(root, "tools/cli.mjs"), "copy", `${out}/wuziqi`]);
  fs.writeFileSync(path.join(out, "index.html"), PAGE);
  await playsComputer(await open((await serve({ folder: out, base: "" })).url));
});

inNode("under esbuild for Node, it plays as an external package", async () => {
  const folder = project({ "main.js": PROGRAM });
  const outfile = path.join(folder, "out/main.js");
  const options = { bundle: true, format: "esm", platform: "node", external: ["wuziqi"] };
  await esbuild.build({ ...options, entryPoints: [path.join(folder, "main.js")], outfile });
  assert.equal(outputOf(outfile), "black\n");
});

inNode("under webpack for Node, it plays with no setting", async () => {
  const context = project({ "main.js": PROGRAM });
  const output = { path: path.join(context, "out"), filename: "main.cjs" };
  const stats = await new Promise((resolve, reject) => {
    const config = { context, entry: "./main.js", target: "node", mode: "none", output };
    webpack(config, (error, stats) => (error ? reject(error) : resolve(stats)));
  });
  assert.deepEqual(stats.toJson().errors, []);
  assert.equal(outputOf(path.join(output.path, output.filename)), "black\n");
});
