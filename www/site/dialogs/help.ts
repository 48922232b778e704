// How to play, in a few diagrams.
import { h } from "../../lib/dom";
import { siteText, dialogsText as t } from "../../locales/text";
import { openDialog } from "../../ui/dialog";
import type { Host } from "../../ui/host";
import { diagram } from "./diagrams";

const LESSONS = {
  Goal: "....... .x..... ..xo... ..ox... ...oxo. .....x. .......",
  Four: "....... ....... ..x.x.. xoooo*. ...x... ..x.... .......",
  Three: "....... ....... ...x... .*ooo*. ..x.x.. ....... .......",
  Win: "....... .o...o. ....... .xx*... ...x.o. .o.x... .......",
  Renju: "....... .o...o. ....... .xx!... ...x.o. .o.x... .......",
};

export function openHelp(host: Host) {
  const { lang } = host;
  const lessons = (Object.keys(LESSONS) as (keyof typeof LESSONS)[]).map((name) => {
    const words = [h("h3", {}, t(lang, `title${name}`)), h("p", {}, t(lang, `help${name}`))];
    return h("section", { class: "lesson" }, diagram(LESSONS[name]), h("div", {}, ...words));
  });
  const onclick = () => host.open("puzzles", { params: { lesson: "1" } });
  const firstSteps = h(
    "button",
    { type: "button", class: "primary", onclick },
    t(lang, "firstSteps"),
  );
  openDialog(
    lang,
    siteText(lang, "help"),
    ...lessons,
    h("p", { class: "note" }, t(lang, "helpKeys")),
    h(
      "p",
      { class: "note" },
      h("a", { href: `examples.html?lang=${lang}` }, t(lang, "embedExamples")),
    ),
    h("div", { class: "foot actions" }, firstSteps),
  );
}
