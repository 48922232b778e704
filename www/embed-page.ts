// embed.html: one board, told by the address, for an iframe on a site that removes scripts.
import { boardAt, elementOf } from "./features/share/board";
import { fill, h } from "./lib/dom";
import { pickLang } from "./lib/i18n";
import { errorsText, loadMessages } from "./locales/text";

const lang = pickLang(navigator.languages);
document.documentElement.lang = lang;

async function show() {
  const board = boardAt(Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
  const main = document.querySelector("main") as HTMLElement;
  if (!board) {
    await loadMessages(lang, "board");
    return fill(main, h("p", { role: "alert" }, errorsText(lang, "damaged-link")));
  }
  const { title, caption } = board;
  if (title) document.title = title;
  fill(
    main,
    title && h("h1", {}, title),
    elementOf(board),
    caption && h("p", { tabindex: 0 }, caption),
  );
}

addEventListener("hashchange", show);
show();
