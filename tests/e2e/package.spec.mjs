// The package as its users get it: installed outside the checkout, and under their bundlers, each
// with the one setting that docs/reference/embedding.md gives.
import { execFile, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { assert, inChromium, inNode, root } from "./harness/index.mjs";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "wuziqi-package-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));
// Without what the outer `npm test` has set, as in a user's own shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_|^INIT_CWD$/.test(name)),
);
env.NO_COLOR = "1";
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env });
const tool = (name) => path.join(root, "node_modules", name);
const read = (name) => fs.readFileSync(path.join(root, name), "utf8");
const manifest = JSON.parse(read("package.json"));

function folderWith(files, parent = scratch) {
  const folder = fs.mkdtempSync(path.join(parent, "folder-"));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

function copyFromCheckout(names, folder) {
  for (const name of names.filter((name) => name && fs.existsSync(path.join(root, name)))) {
    fs.cpSync(path.join(root, name), path.join(folder, name), { recursive: true });
  }
}

async function install(source) {
  const folder = folderWith({ "package.json": '{ "private": true, "type": "module" }' });
  await run(folder, "npm", "install", "--no-audit", "--prefer-offline", source);
  return folder;
}

/** Packs dist/ as it stands. The build that packing starts with is tested from a git URL. */
async function installTarball() {
  const folder = folderWith({ "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  copyFromCheckout(manifest.files, folder);
  const { stdout } = await run(folder, "npm", "pack", "--silent");
  return install(path.join(folder, stdout.trim()));
}

let installed;

/** A folder with these files, from which the installed tarball can be imported. */
async function project(files = {}) {
  installed ??= installTarball();
  const folder = folderWith({ "package.json": '{ "type": "module" }', ...files });
  const modules = path.join(await installed, "node_modules");
  await run(folder, "cp", "-R", modules, ".");
  return folder;
}

/** Starts a server, and returns the address that it prints. */
async function startServer(bench, cwd, ...args) {
  const server = spawn(process.execPath, [...args, "--port", "0"], { cwd, env });
  bench.cleanUps.push(() => server.kill());
  let printed = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const url = printed.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (url) return url;
  }
  assert.fail(printed);
}

const WUZIQI = "node_modules/.bin/wuziqi";
const GAME = `import * as board from "wuziqi/board";
  import { Engine, init } from "wuziqi/core";
  export async function finishGame() {
    await Promise.all([board.init(), init()]);
    const game = new board.Game();
    for (const x of [3, 4, 5, 6]) {
      game.click(x, 7);
      game.click(2 * x, 0);
    }
    const { move } = await new Engine().search(game, { nodes: 1000, seed: 1 });
    if (move) game.click(move.x, move.y);
    return game.status().result;
  }`;
const PROGRAM = `import "wuziqi"; ${GAME} console.log(await finishGame());`;
/** At this level the computer fetches its weights. */
const BOARD = '<wuziqi-board opponent="computer" level="6"></wuziqi-board>';
const pageWith = (script, body = BOARD) =>
  `<!doctype html><html lang="en"><script type="module" src="${script}"></script>${body}`;

async function playsInNode(cwd, script) {
  assert.deepEqual(await run(cwd, process.execPath, script), { stdout: "black\n", stderr: "" });
}

async function playsComputer(tab) {
  await tab.click("h8");
  await tab.moveCount(2);
  assert.equal(await tab.text(".note"), "");
}

inNode("the two packages and the changelog name one version", () => {
  assert.equal(read("Cargo.toml").match(/^version = "(.+)"/m)[1], manifest.version);
  assert.equal(read("CHANGELOG.md").match(/^## (\S+)/m)[1], manifest.version);
});

inNode("from a git URL, it builds itself and plays in Node", async () => {
  // A repository of the working tree, so that what is tested need not be committed yet.
  const repository = folderWith({});
  const { stdout } = await run(root, "git", "ls-files", "-co", "--exclude-standard");
  copyFromCheckout(stdout.split("\n"), repository);
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  const author = ["-c", "user.name=test", "-c", "user.email=test@localhost"];
  await run(repository, "git", ...author, "commit", "--quiet", "-m", "test");
  const folder = await install(`git+${pathToFileURL(repository)}`);
  fs.writeFileSync(path.join(folder, "main.js"), PROGRAM);
  await playsInNode(folder, "main.js");
  await run(folder, WUZIQI, "copy", "site");
  assert.ok(fs.existsSync(path.join(folder, "site/index.html")));
});

inNode("from a tarball, it plays in Node and its types check", async () => {
  const typed = `${PROGRAM}
    import { Game } from "wuziqi/core";
    const element = document.createElement("wuziqi-board");
    element.addEventListener("move", (event) => element.play(event.detail.move));
    element.addEventListener("change", (event) => event.detail.moves.split(" "));
    // @ts-expect-error
    new Game({ rule: "go" });`;
  const folder = await project({ "main.js": PROGRAM, "typed.ts": typed });
  await playsInNode(folder, "main.js");
  await run(folder, tool(".bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
});

inChromium("the `wuziqi` command serves the game", async (bench) => {
  const url = await startServer(bench, await project(), WUZIQI, "--data", folderWith({}));
  const tab = await bench.open(url);
  await tab.status("Your move");
  await tab.click("h8");
  await tab.moveCount(2);
});

inChromium("`wuziqi copy --embed` has all that a board asks for, and no site", async (bench) => {
  const others = `<wuziqi-board id="puzzle" mode="puzzle" lang="ja" black="h8 i8 j8"></wuziqi-board>
    <wuziqi-board id="list" mode="replay"><script type="text/plain">h8 i9</script></wuziqi-board>`;
  const folder = await project({ "index.html": pageWith("board/wuziqi.js", BOARD + others) });
  await run(folder, WUZIQI, "copy", "--embed", "board");
  const licences = fs.readFileSync(path.join(folder, "board/wuziqi-licences.txt"), "utf8");
  for (const name of ["Wuziqi", "preact", "encoding_rs"])
    assert.match(licences, RegExp(`== ${name} `));
  const copied = fs.readdirSync(path.join(folder, "board"));
  const ofTheSite = copied.filter((name) => /^(site|sw|core|board|store)\b|\.html$/.test(name));
  assert.deepEqual(ofTheSite, []);

  const server = await bench.serve({ folder });
  const tab = await bench.open(server.url);
  await playsComputer(tab);
  await Promise.all([tab.ready("#puzzle"), tab.ready("#list")]);
  const asked = server.requests.filter((name) => name.startsWith("board/"));
  const missing = asked.filter((name) => !fs.existsSync(path.join(folder, name)));
  assert.deepEqual(missing, []);
});

inNode("the `wuziqi` command explains its refusals, and overwrites nobody's page", async () => {
  const cwd = await project();
  const blog = folderWith({ "index.html": "mine" });
  for (const [args, stderr] of [
    [["copy", blog], /index\.html exists and is not Wuziqi's/],
    [["copy", folderWith({ "board.js": "mine" })], /board\.js exists and is not Wuziqi's/],
    [["copy"], /copy takes one folder/],
    [["--embed"], /--embed goes with copy/],
    [["serv"], /Unknown command "serv"/],
    [["--port", "abc", "--data", blog], /port must be a number/],
  ]) {
    await assert.rejects(run(cwd, WUZIQI, ...args), { code: 1, stderr });
  }
  assert.deepEqual(fs.readdirSync(blog), ["index.html"]);
});

inChromium("it plays in a Vite production build", async ({ serve, open }) => {
  const main = `import "wuziqi"; ${GAME} window.finishGame = finishGame;`;
  const folder = await project({ "index.html": pageWith("./main.js"), "main.js": main });
  await run(folder, tool("vite/bin/vite.js"), "build", "--base", "./");
  const tab = await open((await serve({ folder: path.join(folder, "dist") })).url);
  await playsComputer(tab);
  assert.equal(await tab.page.evaluate(() => window.finishGame()), "black");
});

for (const vite of ["vite-7", "vite"]) {
  inChromium(`it plays under the dev server of ${vite}`, async (bench) => {
    const cwd = await project({
      "index.html": pageWith("./main.js"),
      "main.js": 'import "wuziqi";',
      "vite.config.js": 'export default { optimizeDeps: { exclude: ["wuziqi"] } };',
    });
    const url = await startServer(bench, cwd, tool(`${vite}/bin/vite.js`), "--host", "127.0.0.1");
    await playsComputer(await bench.open(url));
  });
}

inChromium("under esbuild, it plays from a copy beside the bundle", async ({ serve, open }) => {
  const folder = await project({ "main.js": 'import "wuziqi";', "index.html": pageWith("out.js") });
  await esbuild.build({
    absWorkingDir: folder,
    entryPoints: ["main.js"],
    bundle: true,
    format: "esm",
    outfile: "out.js",
    alias: { wuziqi: "/wuziqi/wuziqi.js" },
    external: ["/wuziqi/*"],
  });
  await run(folder, WUZIQI, "copy", "wuziqi");
  await playsComputer(await open((await serve({ folder, base: "" })).url));
});

inNode("under esbuild for Node, it plays as an external package", async () => {
  const folder = await project({ "main.js": PROGRAM });
  const options = { bundle: true, format: "esm", platform: "node", external: ["wuziqi"] };
  const files = { absWorkingDir: folder, entryPoints: ["main.js"], outdir: "out" };
  await esbuild.build({ ...options, ...files });
  await playsInNode(folder, "out/main.js");
});

inNode("under webpack for Node, it plays with no setting", async () => {
  const { default: webpack } = await import("webpack");
  const context = await project({ "main.js": PROGRAM });
  const output = { path: path.join(context, "out"), filename: "main.cjs" };
  const config = { context, entry: "./main.js", target: "node", mode: "none", output };
  const stats = await promisify(webpack)(config);
  assert.deepEqual(stats.toJson().errors, []);
  await playsInNode(context, "out/main.cjs");
});
