// Provides the module `wuziqi:messages`: each language's file, cut into the parts that load apart.
import path from "node:path";
import * as esbuild from "esbuild";
import { root } from "./process.mjs";

const PARTS = ["board", "site", "more", "course"];

/** @param {string} file a module under www/ that needs no browser
 * @returns {Promise<Record<string, any>>} its exports */
export async function evaluate(file) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [path.join(root, "www", file)],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);
}

async function tableOfImports() {
  const { LANGS } = await evaluate("lib/i18n.ts");
  const partsOf = (/** @type {string} */ lang) =>
    PARTS.map((part) => `${part}: () => import("wuziqi:messages/${lang}.${part}")`);
  const rows = LANGS.map((/** @type {string} */ lang) => `"${lang}": { ${partsOf(lang)} }`);
  return `export const messageParts = { ${rows} };`;
}

/** @param {string} name as in `ja.board` */
async function onePart(name) {
  const [lang, part] = name.split(".");
  const { PART_OF } = await evaluate("locales/parts.ts");
  const areas = Object.entries(await evaluate(`locales/${lang}/index.ts`));
  const within = part === "site" ? ["board", "site"] : [part];
  const wanted = areas.filter(([area]) => within.includes(PART_OF[area] ?? "more"));
  return `export default ${JSON.stringify(Object.fromEntries(wanted))};`;
}

/** @type {esbuild.Plugin} */
export const messagesModule = {
  name: "messages",
  setup(build) {
    build.onResolve({ filter: /^wuziqi:messages/ }, (module) => ({
      path: module.path.split("/")[1] ?? "all",
      namespace: "messages",
    }));
    build.onLoad({ filter: /./, namespace: "messages" }, async (module) => ({
      contents: module.path === "all" ? await tableOfImports() : await onePart(module.path),
    }));
  },
};
