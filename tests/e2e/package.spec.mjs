// The package as its users get it: installed outside the checkout.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { assert, inChromium, inNode, root } from "./harness/index.mjs";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "wuziqi-package-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));
// Without what the outer `npm test` has set, as in a user's own shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_|^INIT_CWD$/.test(name)),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
const write = (folder, name, text) => fs.writeFileSync(path.join(folder, name), text);

/** A repository of the working tree, so that what is tested need not be committed yet. */
let repository;
function sources() {
  if (repository) return repository;
  const folder = path.join(scratch, "repository");
  for (const name of run(root, "git", "ls-files", "-co", "--exclude-standard").split("\n")) {
    if (fs.existsSync(path.join(root, name)))
      fs.cpSync(path.join(root, name), path.join(folder, name));
  }
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@localhost",
    "commit",
    "-m",
    "test",
  );
  repository = folder;
  return folder;
}

const SPECS = {
  tarball: () => path.join(sources(), run(sources(), "npm", "pack", "--silent")),
  "git URL": () => `git+${pathToFileURL(sources())}`,
};

/** A project that has installed the package. */
function project(from) {
  const folder = path.join(scratch, from.replace(" ", "-"));
  if (!fs.existsSync(path.join(folder, "node_modules/wuziqi"))) {
    fs.mkdirSync(folder, { recursive: true });
    write(folder, "package.json", '{ "private": true, "type": "module" }');
    run(folder, "npm", "install", "--no-audit", SPECS[from]());
  }
  return folder;
}

const GAME = `import { init, Game, Engine } from "wuziqi/core";
  export async function playOut() {
    await init();
    const [game, engine] = [new Game(), new Engine()];
    while (!game.status().result) {
      const level = game.status().turn === "black" ? 7 : 0;
      const { move } = await engine.search(game, { level, nodes: 2000, seed: 1 });
      if (!move || game.click(move.x, move.y) !== "played") throw new Error("illegal move");
    }
    return game.status().result;
  }`;
const BOARD = '<wuziqi-board opponent="computer" level="7"></wuziqi-board>';

async function playsComputer(tab) {
  await tab.click("h8");
  await tab.moveCount(2);
  assert.equal(await tab.text(".note"), "");
}

for (const from of Object.keys(SPECS)) {
  inNode(`from a ${from}, it plays in Node and its types check`, () => {
    const folder = project(from);
    write(folder, "game.js", GAME);
    write(
      folder,
      "node.js",
      'import "wuziqi"; import { playOut } from "./game.js"; console.log(await playOut());',
    );
    const { stdout, stderr } = spawnSync(process.execPath, ["node.js"], {
      cwd: folder,
      encoding: "utf8",
    });
    assert.deepEqual([stdout, stderr], ["black\n", ""]);

    const typed = `${GAME}
      import "wuziqi";
      const board = document.createElement("wuziqi-board");
      board.addEventListener("move", (event) => board.play(event.detail.move));
      // @ts-expect-error
      new Game({ rule: "go" });`;
    write(folder, "typed.ts", typed);
    run(
      folder,
      path.join(root, "node_modules/.bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "typed.ts",
    );
  });

  inChromium(
    `from a ${from}, \`wuziqi copy\` gives a plain page a board`,
    async ({ serve, open }) => {
      const folder = project(from);
      run(folder, "node_modules/.bin/wuziqi", "copy", "site/board");
      write(
        folder,
        "site/index.html",
        `<!doctype html><script type="module" src="board/wuziqi.js"></script>${BOARD}`,
      );
      await playsComputer(await open((await serve({ folder: path.join(folder, "site") })).url));
    },
  );

  inChromium(`from a ${from}, it plays in a Vite production build`, async ({ serve, open }) => {
    const folder = project(from);
    write(folder, "game.js", GAME);
    write(
      folder,
      "main.js",
      'import "wuziqi"; import { playOut } from "./game.js"; window.playOut = playOut;',
    );
    write(
      folder,
      "index.html",
      `<!doctype html><script type="module" src="./main.js"></script>${BOARD}`,
    );
    run(folder, path.join(root, "node_modules/vite/bin/vite.js"), "build", "--base", "./");
    const tab = await open((await serve({ folder: path.join(folder, "dist") })).url);
    await playsComputer(tab);
    assert.equal(await tab.page.evaluate(() => window.playOut()), "black");
  });
}

inChromium("the `wuziqi` command serves the game", async (bench) => {
  const server = spawn("node_modules/.bin/wuziqi", ["--port", "0"], { cwd: project("tarball") });
  bench.cleanUps.push(() => server.kill());
  const [url] = `${await once(server.stdout, "data")}`.match(/http:\/\/127\.0\.0\.1:\d+\//);
  const tab = await bench.open(url);
  await tab.status("Your move");
  await tab.click("h8");
  await tab.moveCount(2);
});

inNode("the `wuziqi` command explains its refusals, and overwrites nobody's page", () => {
  const cwd = project("tarball");
  fs.mkdirSync(path.join(cwd, "blog"));
  write(cwd, "blog/index.html", "mine");
  for (const [args, message] of [
    [["copy", "blog"], /index\.html exists and is not Wuziqi's/],
    [["copy"], /copy takes one folder/],
    [["serv"], /Unknown command "serv"/],
    [["--port", "abc"], /port must be a number/],
  ]) {
    const { status, stderr } = spawnSync("node_modules/.bin/wuziqi", args, {
      cwd,
      encoding: "utf8",
    });
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.deepEqual(fs.readdirSync(path.join(cwd, "blog")), ["index.html"]);
});
