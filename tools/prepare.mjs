// npm runs this before it packs, which includes installing from a git URL. It also runs it after a
// plain `npm install` in a checkout, where nobody has asked for a build.
import path from "node:path";
import { build } from "./lib/build.mjs";
import { main, root } from "./lib/process.mjs";

const installing = ["install", "ci"].includes(process.env.npm_command ?? "");
const inCheckout = !path.relative(root, process.env.INIT_CWD ?? root).startsWith("..");
if (!(installing && inCheckout)) await main(build);
