import { fill, h } from "../../lib/dom";
import { shareText as t, withMessages } from "../../locales/text";
import { button } from "../../ui/controls";
import { moveField } from "./controls";
import { setButtons } from "./my-set";
import { note } from "./outputs";
import type { Tab } from "./tab";

export const printTab: Tab = (root, host, excerpt) => {
  const { lang } = host;
  const { save, black, white, result } = excerpt.request;
  const print = () =>
    withMessages(lang, import("../print/score-sheet"))
      .then(({ printScoreSheet }) =>
        printScoreSheet(host, save, { title: excerpt.title, black, white, result }),
      )
      .catch((error) => host.complain(error));
  const set = h("div");
  const showSet = () => fill(set, setButtons(host, excerpt));
  const section = (key: "scoreSheet" | "worksheet", ...rest: Parameters<typeof h>[2][]) =>
    h(
      "section",
      { class: "card share-stack" },
      h("h3", {}, t(lang, key)),
      note(t(lang, `${key}About`)),
      ...rest,
    );
  fill(
    root,
    section("scoreSheet", button(t(lang, "printScoreSheet"), print, true)),
    section("worksheet", moveField(lang, excerpt, showSet), set),
  );
  showSet();
};
