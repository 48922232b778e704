// examples.html: a short lesson made of embedded boards, each with its code beside it.
import { render } from "preact";
import { pickLang } from "./lib/i18n";
import { type Key, loadMessages, wordsIn } from "./locales/text";
import { boardCode, elementOf, tagOf } from "./screens/share/board";
import type { Board } from "./wasm/full";

const asked = new URLSearchParams(location.search).get("lang") ?? "";
const lang = pickLang([asked, ...navigator.languages]);
const t = (key: Key<"examples">) => wordsIn("examples")(lang, key);
/** A message as the value of an SGF property. */
const sgf = (key: Key<"examples">) => t(key).replace(/[\]\\]/g, "\\$&");

type Step = "three" | "fork" | "fourThree" | "puzzles" | "game" | "play" | "own";

function steps(): Record<Step, Board & { more?: string }> {
  return {
    three: {
      attributes: {
        mode: "diagram",
        view: "a1:h7",
        black: "c3 d3 e3",
        white: "d4 c5",
        turn: "white",
        marks: "b3:A f3:B c3:triangle d3:triangle e3:triangle",
      },
    },
    fork: {
      attributes: { mode: "diagram", theme: "book", coordinates: "off" },
      record: `(;SZ[9]
;B[de];W[cc];B[fe];W[gc];B[ef];W[gg];B[ed];W[cg]
LB[ee:A]AR[ce:ae][ge:ie][ec:ea][eg:ei])`,
    },
    fourThree: {
      attributes: { mode: "replay", at: "0" },
      record: `(;SZ[9]GN[${sgf("replayTitle")}]
AB[ce][de][ee][fd][fc]AW[be][dc][ef][gc][dg]
C[${sgf("replayStart")}]
(;B[fe]TR[fd][fc]C[${sgf("replayFork")}]
 ;W[ge]C[${sgf("replayBlock")}]
 ;B[ff]SQ[fb][fg]C[${sgf("replayOpenFour")}]
 ;W[fb];B[fg])
(;B[ge]C[${sgf("replayHasty")}]
 ;W[fe]C[${sgf("replaySpoilt")}]))`,
    },
    puzzles: {
      attributes: { mode: "puzzle" },
      record: `(;SZ[9]WZG[tree]C[${sgf("puzzleAsk")}]
AB[be][ce][de]AW[cd][df][ec]
(;B[ee]C[RIGHT ${sgf("puzzleRight")}])
(;B[ae]C[WRONG ${sgf("puzzleWrong")}];W[ee]))
(;SZ[9]WZG[win]
AB[df][ee][fd][ge][gd]AW[cg][ed][fe][dd][ce])
(;SZ[9]WZG[defend]
AB[df][fe][dc]AW[cf][de][ed])`,
    },
    game: {
      attributes: { mode: "diagram", src: "examples.sgf", at: "27", numbers: "15", view: "e3:m13" },
      more: "npx wuziqi render examples.sgf --move 27 --crop e3:m13 --theme book > figure.svg",
    },
    play: { attributes: { opponent: "computer", level: "2", opening: "swap2" } },
    own: {
      attributes: { class: "slate", size: "7x6", k: "4", opponent: "computer" },
      more: ".slate {\n  --wuziqi-board: #b9c7d1;\n  --wuziqi-line: #22323f;\n  max-width: 22rem;\n}",
    },
  };
}

function Section({ name, board }: { name: Step; board: Board & { more?: string } }) {
  return (
    <section id={name}>
      <div class="words">
        <h2>{t(name)}</h2>
        <p>{t(`${name}Text`)}</p>
      </div>
      {elementOf(board)}
      <div class="how">
        <p>{t(`${name}How`)}</p>
        <pre>{boardCode(board)}</pre>
        {board.more && <pre>{board.more}</pre>}
      </div>
    </section>
  );
}

function Page() {
  return (
    <>
      <h1>{t("title")}</h1>
      <p>{t("about")}</p>
      <pre>{tagOf("script", { type: "module", src: "wuziqi.js" })}</pre>
      {Object.entries(steps()).map(([name, board]) => (
        <Section key={name} name={name as Step} board={board} />
      ))}
      <h2>{t("noCode")}</h2>
      <p>{t("noCodeText")}</p>
      <p>
        <a href="./#/study">{t("toStudy")}</a> · <a href="./">{t("back")}</a>
      </p>
    </>
  );
}

loadMessages(lang, "more").then(() => {
  document.documentElement.lang = lang;
  document.title = t("title");
  render(<Page />, document.querySelector("main") as HTMLElement);
});
