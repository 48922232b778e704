// Gives a test the page's wasm module and English messages, as the site has them after its start.
import { readFileSync } from "node:fs";
import { initSync } from "../../pkg/play/wuziqi.js";
import { loadMessages } from "../../www/locales/text";

initSync({ module: readFileSync("pkg/play/wuziqi_bg.wasm") });
await loadMessages("en", "board", "site", "more", "course");

export const VIEW_OPTIONS = { lang: "en", look: "wood", labels: "letters" };

/** A point of a 15×15 board, by its name. */
export function at(name) {
  return { x: name.charCodeAt(0) - 97, y: 15 - Number(name.slice(1)) };
}
