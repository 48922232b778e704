// Turns www/, index.html and the WebAssembly modules into the static folder dist/.
//
// Every file that a page loads for itself has its content's hash in its name, so that two releases
// cannot mix. All scripts lie side by side and name their assets in literal `new URL` calls, which
// is the form that other people's bundlers understand.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";
import { filesIn, fingerprint } from "./files.mjs";
import { packageNotices } from "./licences.mjs";
import { messagesModule } from "./messages.mjs";
import { root } from "./process.mjs";
import { isCompiledIn } from "./wasm.mjs";

/** @type {esbuild.BuildOptions} */
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["es2022", "safari16.4"],
  logLevel: "warning",
};

const BOOKS = "openings.bin";

/** The site, and the examples page that Help leads to. */
const KEPT_OFFLINE = /^(site-|icon|manifest|examples|embed-|wuziqi\.js$)/;

/** `import css from "./x.css"` gives the minified text.
 * @type {esbuild.Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async (file) => ({
      contents: await bundleOne(file.path),
      loader: "text",
    }));
  },
};

/** Provides the module `wuziqi:assets`, which www/modules.d.ts describes.
 * @param {Record<string, string>} files
 * @param {string[]} weights
 * @returns {esbuild.Plugin} */
function assetsModule(files, weights) {
  const url = (/** @type {string} */ name) => `new URL("./${name}", import.meta.url)`;
  const table = weights.map((name) => `"${name}": ${url(`weights/${name}`)}.href`);
  const contents = [
    ...Object.entries(files).map(([key, name]) => `export const ${key} = () => ${url(name)};`),
    `export const weightUrls = () => ({ ${table.join(", ")} });`,
  ].join("\n");
  return {
    name: "assets",
    setup(build) {
      build.onResolve({ filter: /^wuziqi:assets$/ }, () => ({ path: "urls", namespace: "assets" }));
      build.onLoad({ filter: /./, namespace: "assets" }, () => ({ contents }));
    },
  };
}

/** Keeps all that `entry` needs at once in one chunk, which saves a tenth of its gzipped size.
 * esbuild cuts a chunk for each set of entries that share a file, so each module that loads on
 * demand is made to share them all.
 * @param {string} entry
 * @returns {esbuild.Plugin} */
function oneFirstChunk(entry) {
  return {
    name: "one-first-chunk",
    setup(build) {
      build.onResolve({ filter: /^\.(.*\/)[\w-]+$/ }, (module) => {
        if (module.kind !== "dynamic-import") return undefined;
        const file = path.relative(root, path.join(module.resolveDir, module.path));
        return { path: file.replaceAll(path.sep, "/"), namespace: "on-demand" };
      });
      build.onLoad({ filter: /./, namespace: "on-demand" }, (module) => {
        // A screen is the default export of its view, which `*` would leave out.
        const names = module.path.endsWith("/view") ? "{ default }" : "*";
        const contents = `import "./${entry}"; export ${names} from "./${module.path}";`;
        return { contents, resolveDir: root };
      });
    },
  };
}

/** @param {string} entry
 * @param {esbuild.BuildOptions} options */
async function bundleOne(entry, options = {}) {
  const result = await esbuild.build({ ...COMMON, ...options, entryPoints: [entry], write: false });
  return result.outputFiles[0]?.text ?? "";
}

/** @param {esbuild.Metafile} metafile
 * @param {string} file
 * @returns {string[]} the file, and all that it imports before it runs */
function staticImports(metafile, file) {
  const imports = metafile.outputs[file]?.imports ?? [];
  const eager = imports.filter(({ kind }) => kind === "import-statement");
  return [...new Set([file, ...eager.flatMap((next) => staticImports(metafile, next.path))])];
}

/** Bundles tests of the TypeScript so that Node can run them. Assets have names but no files.
 * @param {string[]} entryPoints
 * @param {string} outdir
 * @param {Record<string, string>} [alias] files to use in place of packages
 * @returns {Promise<string[]>} the bundles */
export async function bundleForNode(entryPoints, outdir, alias) {
  fs.rmSync(outdir, { recursive: true, force: true });
  const declared = fs.readFileSync(path.join(root, "www/modules.d.ts"), "utf8");
  const assets = Object.fromEntries(declared.match(/\w+Url\b/g)?.map((name) => [name, name]) ?? []);
  await esbuild.build({
    ...COMMON,
    entryPoints,
    outdir,
    platform: "node",
    target: "node20",
    packages: "external",
    // Node finds no named exports in this package's main file.
    alias: { gifenc: "./node_modules/gifenc/dist/gifenc.esm.js", ...alias },
    minify: false,
    plugins: [cssAsText, messagesModule, assetsModule(assets, [])],
  });
  return filesIn(outdir).map((name) => path.join(outdir, name));
}

/** @param {string} dist
 * @param {{ banner?: string }} options `banner` heads the worker, which makes another release */
export async function bundle(dist = path.join(root, "dist"), { banner = "" } = {}) {
  const read = (/** @type {string} */ name) => fs.readFileSync(path.join(root, name));
  /** @type {(name: string, contents: string | Uint8Array) => string} */
  const writeHashed = (name, contents) => {
    const hashed = name.replace(".", `-${fingerprint([contents])}.`);
    fs.writeFileSync(path.join(dist, hashed), contents);
    return hashed;
  };

  fs.rmSync(dist, { recursive: true, force: true });
  fs.cpSync(path.join(root, "www/static"), dist, { recursive: true });
  const weights = filesIn(path.join(root, "weights")).filter(
    (name) => name.endsWith(".bin") && !isCompiledIn(name) && name !== BOOKS,
  );
  for (const name of weights) {
    fs.cpSync(path.join(root, "weights", name), path.join(dist, "weights", name));
  }
  const booksUrl = writeHashed(`weights/${BOOKS}`, read(`weights/${BOOKS}`));

  const assets = {
    playUrl: writeHashed("play.wasm", read("pkg/play/wuziqi_bg.wasm")),
    fullUrl: writeHashed("full.wasm", read("pkg/full/wuziqi_bg.wasm")),
    engineUrl: writeHashed("engine.wasm", read("pkg/engine/wuziqi_bg.wasm")),
    workerUrl: writeHashed("worker.js", banner + (await bundleOne("www/engine-worker.ts"))),
    storeWorkerUrl: writeHashed("store-worker.js", await bundleOne("www/store-worker.ts")),
  };
  const options = {
    ...COMMON,
    outdir: dist,
    splitting: true,
    plugins: [cssAsText, messagesModule, assetsModule({ ...assets, booksUrl }, weights)],
  };
  // Three builds, not one: shared chunks would cost each entry requests and compression.
  const { metafile } = await esbuild.build({
    ...options,
    plugins: [...options.plugins, oneFirstChunk("www/main.ts")],
    entryPoints: { site: "www/main.ts" },
    entryNames: "site-[hash]",
    chunkNames: "site-[hash]",
    metafile: true,
  });
  const style = writeHashed("site.css", await bundleOne("www/site/styles/site.css"));
  await esbuild.build({
    ...options,
    entryPoints: { wuziqi: "www/wuziqi.ts" },
    chunkNames: "embed-[hash]",
  });
  await esbuild.build({
    ...options,
    entryPoints: { examples: "www/examples.tsx", "embed-page": "www/embed-page.tsx" },
    chunkNames: "embed-[hash]",
  });
  await esbuild.build({ ...options, entryPoints: { core: "www/core.ts" } });
  await esbuild.build({ ...options, entryPoints: { render: "www/render.ts" } });
  const boardUrl = writeHashed("board.wasm", read("pkg/board/wuziqi_bg.wasm"));
  const plugins = [assetsModule({ boardUrl }, [])];
  await esbuild.build({ ...options, plugins, entryPoints: { board: "www/board.ts" } });

  const notices = [
    `== Wuziqi (MIT OR Apache-2.0) ==\n\n${read("LICENSE-MIT")}\n`,
    packageNotices(Object.keys(metafile.inputs)),
    read("pkg/full/licences.txt"),
  ];
  fs.writeFileSync(path.join(dist, "wuziqi-licences.txt"), notices.join(""));

  const entry = Object.keys(metafile.outputs).find(
    (file) => metafile.outputs[file]?.entryPoint === "www/main.ts",
  );
  const [script = "", ...chunks] = staticImports(metafile, `${entry}`).map((file) =>
    path.basename(file),
  );
  const preloads = [
    ...chunks.map((name) => `<link rel="modulepreload" href="${name}">`),
    `<link rel="preload" href="${assets.playUrl}" as="fetch" crossorigin>`,
  ];
  const page = read("index.html")
    .toString()
    .replace("www/main.ts", script)
    .replace("www/site/styles/site.css", style)
    .replaceAll("www/static/", "")
    .replace("</head>", `${preloads.join("")}</head>`);
  fs.writeFileSync(path.join(dist, "index.html"), page);

  const offlineFiles = filesIn(dist).filter((name) => KEPT_OFFLINE.test(name));
  const contents = (/** @type {string} */ name) => fs.readFileSync(path.join(dist, name));
  const kept = [...offlineFiles, ...Object.values(assets)];
  const integrity = kept.map((name) => {
    const hash = createHash("sha256").update(contents(name)).digest("base64");
    return [name, name.endsWith(".html") ? "" : `sha256-${hash}`];
  });
  const release = {
    id: fingerprint([page, contents("examples.html"), JSON.stringify(integrity)]),
    files: Object.fromEntries(integrity),
    pageNames: [script, style],
    weights: [...weights, path.basename(booksUrl)],
  };
  const serviceWorker = await bundleOne("www/site/offline/service-worker.ts", {
    format: "iife",
    define: { RELEASE: JSON.stringify(release) },
  });
  fs.writeFileSync(path.join(dist, "sw.js"), serviceWorker);
}
