// Where a lesson's link leads: the board that its author saw in Share.
import { adoptStyles, fill, h } from "../../lib/dom";
import { codedError } from "../../lib/errors";
import { shareText as t } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import type { Screen } from "../../ui/host";
import { ICONS } from "../../ui/icons";
import { Game } from "../../wasm/play";
import { boardAt, elementOf } from "./board";
import css from "./share.css";

export const lessonScreen: Screen = async (root, host, { params }) => {
  adoptStyles(css);
  const board = boardAt(params);
  const games = board?.record?.split(" ").map((link) => Game.fromLink(link));
  const first = games?.[0];
  if (!board || !first) throw codedError("damaged-link", "The lesson's address is cut off.");

  const { mode, theme } = board.attributes;
  const element = elementOf(board);
  // A pupil who comes back to her homework finds what she has solved.
  if (mode === "puzzle") element.setAttribute("save", "lesson");
  element.addEventListener("move", () => host.stoneSound());
  const tools = new ButtonRow("tools");
  const caption = board.caption && h("p", {}, board.caption);
  fill(root, h("div", { class: "lesson-page" }, element, caption, tools.element));

  const update = () => {
    const { lang, scheme } = host.viewOptions();
    element.lang = lang;
    element.setAttribute("theme", `${theme} ${scheme === "auto" ? "" : scheme}`);
    const title = board.title || (games.length === 1 && first.lesson().title);
    if (title) host.setTitle(title);
    const study = () => host.open("study", { save: first.save() });
    // Study would show a puzzle's answer.
    tools.show([mode !== "puzzle" && { label: t(lang, "study"), icon: ICONS.study, run: study }]);
  };
  update();
  return { update, dispose() {} };
};
