// embed.html: one board, told by the address, for an iframe on a site that removes scripts.
import { render } from "preact";
import { pickLang } from "./lib/i18n";
import { loadMessages, wordsIn } from "./locales/text";
import { boardAt, elementOf } from "./screens/share/board";

const lang = pickLang(navigator.languages);
const main = document.querySelector("main") as HTMLElement;
document.documentElement.lang = lang;

async function show() {
  const board = boardAt(Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
  if (!board) {
    await loadMessages(lang, "board");
    return render(<p role="alert">{wordsIn("errors")(lang, "damaged-link")}</p>, main);
  }
  const { title, caption } = board;
  if (title) document.title = title;
  render(
    <>
      {title && <h1>{title}</h1>}
      {elementOf(board)}
      {caption && <p tabindex={0}>{caption}</p>}
    </>,
    main,
  );
}

addEventListener("hashchange", show);
show();
